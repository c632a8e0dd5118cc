// The cork behind typed clues.

import { line } from "../../../shared/art/paths.js";
import { h } from "../../../shared/ui/dom.js";

const SPECKS = 700;

/** @param {number} seed Short strokes that look scattered, and are the same on every screen. */
function specks(seed) {
  /** @param {number} below */
  const next = (below) => (seed = (seed * 48271) % 2147483647) % below;
  const speck = () => `M${next(1280)} ${next(720)}l${next(9) - 4} ${next(5) - 2}`;
  return Array.from({ length: SPECKS }, speck).join("");
}

export const CORK = Object.freeze(
  h(
    "div.cork",
    null,
    h(
      "svg",
      { viewBox: "0 0 1280 720", preserveAspectRatio: "xMidYMid slice", "stroke-linecap": "round" },
      line(specks(1), 9, "#a8702f40"),
      line(specks(2), 3, "#6b3f1650"),
      line(specks(3), 4, "#f3d19a50"),
    ),
  ),
);
