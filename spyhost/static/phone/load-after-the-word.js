import { lazy } from "./lazy.js";

export const afterTheWord = lazy("phone/after-the-word", () => import("./after-the-word.js"), {
  isQuiet: true,
});
