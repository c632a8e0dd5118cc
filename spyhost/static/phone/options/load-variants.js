import { lazy } from "../lazy.js";

/** @import {View} from "../../shared/wire.js" */

const part = lazy("phone/options/variants", () => import("./variants.js"));

/** @param {View} view Undefined in the usual game, and null while it loads. */
export const variants = ({ imposter, twists, next_twists, match }) =>
  imposter || twists || next_twists || match ? part() : undefined;
