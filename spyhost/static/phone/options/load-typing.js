import { lazy } from "../lazy.js";

/** @import {View} from "../../shared/wire.js" */

const part = lazy("phone/options/typing", () => import("./typing.js"));

/** @param {View} view Null while it loads, and where clues are spoken. */
export const typing = (view) => (view.clue_style ? part() : null);
