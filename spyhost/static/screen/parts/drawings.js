// Drawings, so that nothing depends on a system's emoji.

import { GOLD, INK, RED } from "../../shared/art/colours.js";
import { disc, flat, line, outlined } from "../../shared/art/paths.js";
import { h } from "../../shared/ui/dom.js";

/** @import {Markup} from "../../shared/types.js" */

/** @type {(kind: string, viewBox: string, ...shapes: Markup[]) => Markup} */
const drawing = (kind, viewBox, ...shapes) =>
  h(`svg.${kind}`, { viewBox, "aria-hidden": true }, shapes);

/** @param {string} d */
const icon = (d) => drawing("icon", "0 0 24 24", h("path", { d }));

export const ICONS = {
  sound: icon("M3 9v6h4l5 4V5L7 9zM16 9q2 3 0 6M19 6q4 6 0 12"),
  muted: icon("M3 9v6h4l5 4V5L7 9zM16 9l6 6m0-6-6 6"),
  lock: icon("M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4M12 15v2"),
  hourglass: icon("M6 3h12M6 21h12M7 3c0 9 10 9 10 18M17 3c0 9-10 9-10 18"),
  person: icon("M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4 21q1-6 8-6t8 6z"),
  wifi: icon("M2 9q10-8 20 0M5.5 13q6.5-5 13 0M9 17q3-2.4 6 0M12 20.5v.1"),
  noWifi: icon("M2 9q10-8 20 0M7 14q5-4 10 0M12 19v.1M4 3l16 18"),
  fullScreen: icon("M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5"),
};

export const CROWN = h(
  "svg.crown",
  { viewBox: "0 0 40 24", "aria-hidden": true, stroke: INK, "stroke-linejoin": "round" },
  outlined(GOLD, "M6 23L3 7l10 7 7-11 7 11 10-7-3 16z"),
  outlined(RED, disc(3, 6, 2) + disc(20, 3, 2.2) + disc(37, 6, 2) + disc(20, 17, 2.4)),
);

/** The silhouette of an impostor who has not been found. */
export const SUSPECT = drawing(
  "suspect",
  "0 0 40 44",
  flat(
    INK,
    "M2 44q1-11 12-13a11 11 0 0 1-4-13H3q1-4 8-5l2-10q4-2 7 1 3-3 7-1l2 10q7 1 8 5h-7a11 11 0 0 1-4 13q11 2 12 13z",
  ),
  line("M16 22a4 4 0 1 1 6 3.5q-2 1-2 3.5m0 4v.5", 2.4, GOLD),
);

/** @type {(svg: Markup) => Markup} The same drawing, at the bottom of a box that is too tall for it. */
export function onTheFloor(svg) {
  const { tag, props, children } = /** @type {import("../../shared/types.js").Tag} */ (svg);
  return h(tag, { ...props, preserveAspectRatio: "xMidYMax" }, children);
}
