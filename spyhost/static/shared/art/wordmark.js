// The game's name, drawn.

import { BRIGHT_RED, INK, PAPER } from "./colours.js";
import { disc, flat, line } from "./paths.js";
import { h } from "../ui/dom.js";

/** @type {(x: number) => string} */
const letterS = (x) => `M${x + 39} 52c-7-11-34-12-34 3 0 14 34 7 34 22s-29 15-37 3`;

/** The "o" is a spy, who peers out from under a fedora. */
export const wordmark = () =>
  h(
    "svg.wordmark",
    { role: "img", "aria-label": "spyhost", viewBox: "0 0 488 126" },
    h(
      "g.wordmark-spy",
      null,
      line(`${letterS(14)}M79 36v88${disc(101, 66, 22)}z`, 16, BRIGHT_RED),
      line("M148 36v32a19 20 0 0 0 38 0M186 36v60c0 22-29 24-39 12", 16, BRIGHT_RED),
    ),
    h(
      "g.wordmark-host",
      null,
      line(`M215 10v86M215 64a19 20 0 0 1 38 0v32${letterS(359)}`, 16, PAPER),
      line("M433 16v57q0 15 15 15h7M415 44h39", 16, PAPER),
      line(`${disc(308, 64, 28)}z`, 12, PAPER),
      flat(PAPER, "M290 58l17 2c1 20-20 19-17-2zM326 58l-17 2c-1 20 20 19 17-2z"),
      h("path.wordmark-glance", { fill: INK, d: disc(301, 65.5, 3.8) + disc(320, 64.5, 3.8) }),
      flat(BRIGHT_RED, disc(472, 87, 9)),
    ),
    h(
      "g.wordmark-hat",
      null,
      h("path", {
        fill: BRIGHT_RED,
        stroke: INK,
        "stroke-width": 4,
        "stroke-linejoin": "round",
        d: "M260 27q12 4 22 2l7-21q3-7 10-4l11 5 13-1q7 0 8 7l3 22q12 2 24-2-6 17-50 13-40-4-48-21z",
      }),
      flat(INK, "M284 22q23 9 49 7l1 8q-28 2-52-8z"),
    ),
  );
