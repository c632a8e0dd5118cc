// Names and words in the display face, which is narrower than the one that `ems` measures.

import { h, redraw } from "../../shared/ui/dom.js";

const context = document.createElement("canvas").getContext("2d");
let language = "";
/** @type {Map<string, number>} */
const widths = new Map();

/** @param {string} text Its width in ems in the display face, with a little to spare. */
export function displayEms(text) {
  if (!context) return text.length;
  const root = document.documentElement;
  if (language !== root.lang) {
    language = root.lang;
    widths.clear();
    context.font = `700 100px ${getComputedStyle(root).getPropertyValue("--display")}`;
  }
  const width = widths.get(text) ?? context.measureText(text).width / 95;
  widths.set(text, width);
  return width;
}

/** @param {string} text As `fitted`, in the display face. */
export const fittedDisplay = (text) =>
  h("bdi.fit.display", { style: { "--ems": displayEms(text) } }, text);

// Until a file of the face has come, its letters are measured in a fallback.
document.fonts?.addEventListener("loadingdone", () => {
  language = "";
  redraw();
});
