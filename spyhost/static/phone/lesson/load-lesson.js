import { lazy } from "../lazy.js";

export const lesson = lazy("phone/lesson/lesson", () => import("./lesson.js"), { isQuiet: true });
