import { lazy } from "../lazy.js";

/** @import {View} from "../../shared/wire.js" */

const part = lazy("phone/options/pictures", () => import("./pictures.js"));

/** @param {View} view Undefined in a game of words, and null while it loads. */
export const pictures = (view) => (view.pictures ? part() : undefined);
