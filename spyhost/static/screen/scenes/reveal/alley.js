// The scenery of a verdict.

import { INK } from "../../../shared/art/colours.js";
import { flat, line, outlined } from "../../../shared/art/paths.js";
import { h } from "../../../shared/ui/dom.js";

export const ALLEY = h("div.alley-backdrop");

/** With a dustbin under it, in which somebody is hiding. */
export const STREET_LAMP = h(
  "svg.street-lamp",
  { viewBox: "0 0 50 104", "aria-hidden": true, stroke: INK, "stroke-linejoin": "round" },
  flat("#ffe9b01c", "M11 20h12l17 84H0V70z"),
  flat("#ffe9b024", "M3 15a14 14 0 0 0 28 0 14 14 0 0 0-28 0"),
  outlined("#39415a", "M15.5 24h3v62l3 4v10l2 4h-13l2-4V90l3-4z"),
  outlined("#ffe08a", "M9.5 9h15L22 22H12z"),
  line("M17 9v13"),
  outlined("#39415a", "M7.5 9l8-5V1.5h3V4l8 5zM11 22h12l-3 4h-6z"),
  outlined("#7d869b", "M29 83h18l-2 21H31z"),
  line("M34 87l.5 13M38 87v13M42 87l-.5 13"),
  outlined("#fff", "M32.5 81q2-2.5 4 0-2 2-4 0zM39.5 81q2-2.5 4 0-2 2-4 0z"),
  outlined("#aab1c2", "M27.5 79.5q9-8 20.5-2.5l-.2 1.5z"),
);
