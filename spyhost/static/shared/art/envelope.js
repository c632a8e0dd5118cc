// A sealed envelope, which stands for the guests' secret words.

import { h } from "../ui/dom.js";
import { INK, PAPER, RED } from "./colours.js";

export const ENVELOPE = h(
  "svg.envelope",
  { viewBox: "0 0 48 38", "aria-hidden": true, stroke: INK, "stroke-linejoin": "round" },
  h(
    "g",
    { "stroke-width": 2, transform: "rotate(-7 24 19)" },
    h("path", { fill: PAPER, d: "M4 6h40v27H4z" }),
    h("path", { fill: "#e0cc9c", d: "M4 33l20-17 20 17z" }),
    h("path", { fill: "#fffdf6", d: "M4 6h40L24 23z" }),
    h("circle", { fill: RED, cx: 24, cy: 21, r: 5.5 }),
  ),
);
