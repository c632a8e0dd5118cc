// The parts that only some tables need. Each is undefined at any other, and null while it loads.

import { lazy } from "../lazy.js";

/** @import {View} from "../../shared/wire.js" */

const loadPictures = lazy("phone/options/pictures", () => import("./pictures.js"));
const loadVariants = lazy("phone/options/variants", () => import("./variants.js"));

/** @param {View} view */
export const pictures = (view) => (view.pictures ? loadPictures() : undefined);

/** @param {View} view */
export const variants = ({ imposter, twists, next_twists, match, meanings }) =>
  imposter || twists || next_twists || match || meanings ? loadVariants() : undefined;
