import { lazy } from "../lazy.js";

export const pupil = lazy("phone/classroom/pupil", () => import("./pupil.js"));
