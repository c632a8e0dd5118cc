// The colours and strokes that the portraits and the wordmark are drawn with.

import { h } from "../ui/dom.js";

/** @import {Markup} from "../types.js" */

export const INK = "#11151f";
export const PAPER = "#f5ecd7";
export const RED = "#d3281e";
export const BRIGHT_RED = "#e5382c"; // thin lettering in RED sinks into the ink
export const WHITE = "#fff";
export const NAVY = "#6678ab";
export const GOLD = "#ffc93c";
export const GREEN = "#5fd868";
export const GLASS = "#a8e6ff";
export const BEAK = "#ff9442";
export const TONGUE = "#ff7a6e";
export const SHADE = "#2a124030";
export const LIGHT = "#ffffff80";
export const BLUSH = "#ff5a6e70";

/** @type {(fill: string, d?: string) => Markup} */
export const inked = (fill, d) => d && h("path", { fill, d });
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
