import { lazy } from "../lazy.js";

/** Fetched only by a phone that has played before. */
export const regulars = lazy("phone/club/regulars", () => import("./regulars.js"), {
  isQuiet: true,
});
