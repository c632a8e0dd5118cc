// The kinds of SVG path that the portraits and the wordmark are drawn with.

import { h } from "../ui/dom.js";
import { BLUSH, INK } from "./colours.js";

/** @import {Markup} from "../types.js" */
/** @typedef {(x: number, y: number, rx: number, ry?: number) => string} Oval */

/** @type {(fill: string, d?: string) => Markup} */
export const outlined = (fill, d) => d && h("path", { fill, d });
/** @type {(fill: string, d: string) => Markup} */
export const flat = (fill, d) => h("path", { fill, d, stroke: "none" });
/** @type {(d: string, width?: number, stroke?: string) => Markup} */
export const line = (d, width = 0.8, stroke = INK) =>
  h("path", { d, fill: "none", stroke, "stroke-width": width });
/** @type {Oval} */
export const disc = (x, y, rx, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 0 0 ${2 * rx} 0a${rx} ${ry} 0 0 0 ${-2 * rx} 0`;
/** @type {Oval} A disc, and its mirror image on the other side of a face, which is 40 wide. */
export const discPair = (x, y, rx, ry) => disc(x, y, rx, ry) + disc(40 - x, y, rx, ry);
/** @param {Parameters<Oval>} left */
export const cheeks = (...left) => flat(BLUSH, discPair(...left));
/** @type {(x: number, y: number, r: number) => string} */
export const sparkle = (x, y, r) =>
  `M${x} ${y - r}Q${x} ${y} ${x + r} ${y} ${x} ${y} ${x} ${y + r} ` +
  `${x} ${y} ${x - r} ${y} ${x} ${y} ${x} ${y - r}z`;
