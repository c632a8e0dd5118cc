// As `load.js`, for typed clues. It is apart because the variants use it, which would be a cycle.

import { lazy } from "../lazy.js";

const load = lazy("phone/options/typing", () => import("./typing.js"));

/** @param {import("../../shared/wire.js").View} view */
export const typing = (view) => (view.clue_style ? load() : undefined);
