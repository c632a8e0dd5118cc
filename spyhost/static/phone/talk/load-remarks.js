import { lazy } from "../lazy.js";

const load = lazy("phone/talk/remarks", () => import("./remarks.js"), { isQuiet: true });

/** @param {import("../../shared/wire.js").View} view Only a table that types its clues has any. */
export const remarks = (view) => (view.clue_style ? load() : undefined);
