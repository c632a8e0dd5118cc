// The kinds of SVG path that the portraits and the wordmark are drawn with.

import { h } from "../ui/dom.js";
import { INK } from "./colours.js";

/** @import {Markup} from "../types.js" */

/** @type {(fill: string, d?: string) => Markup} */
export const outlined = (fill, d) => d && h("path", { fill, d });
/** @type {(fill: string, d: string) => Markup} */
export const flat = (fill, d) => h("path", { fill, d, stroke: "none" });
/** @type {(d: string, width?: number, stroke?: string) => Markup} */
export const line = (d, width = 0.8, stroke = INK) =>
  h("path", { d, fill: "none", stroke, "stroke-width": width });
/** @type {(x: number, y: number, r: number) => string} */
export const disc = (x, y, r) =>
  `M${x - r} ${y}a${r} ${r} 0 0 0 ${2 * r} 0a${r} ${r} 0 0 0 ${-2 * r} 0`;
/** @type {(x: number, y: number, r: number) => string} */
export const sparkle = (x, y, r) =>
  `M${x} ${y - r}Q${x} ${y} ${x + r} ${y} ${x} ${y} ${x} ${y + r} ` +
  `${x} ${y} ${x - r} ${y} ${x} ${y} ${x} ${y - r}z`;
