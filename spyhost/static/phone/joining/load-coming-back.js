import { lazy } from "../lazy.js";

export const comingBack = lazy("phone/joining/coming-back", () => import("./coming-back.js"), {
  isQuiet: true,
});
