// What the big screen's scenes are made of.

import { limits } from "../../controls/limits.js";
import { h } from "../../shared/ui/dom.js";
import { secondLine } from "../second-language.js";

/** @import {Markup, Maybe, Props} from "../../shared/types.js" */
/** @import {View} from "../../shared/wire.js" */

const MOST_TALL_BARS = 7;

/** @param {unknown[]} items */
const isCrowd = (items) => items.length > limits.usual_seats;

/** @type {(label: string, items: Markup[]) => Markup} */
export function bars(label, items) {
  const sizes = { "data-many": items.length > MOST_TALL_BARS, "data-crowded": isCrowd(items) };
  return h("ol.totals", { "aria-label": label, ...sizes }, items);
}

/**
 * An element that is read out, with the screen's second language under its text.
 * @type {(tag: string, text: Markup, props?: Props) => Markup}
 */
export function saidInBoth(tag, text, props) {
  const second = Array.isArray(text) ? secondLine(...text) : secondLine(text);
  if (!second) return h(`${tag}.say`, props, text);
  return h(tag, props, h("span.say", null, text), " ", second);
}

/**
 * A scene's one heading.
 * @param {Markup} text
 * @param {string} [kind] Its classes, such as `.winner`.
 * @param {Props} [props]
 */
export const headline = (text, kind = "", props) => saidInBoth(`h1${kind}`, text, props);

/** @param {Maybe<string>} text */
export const subtitle = (text) => text && h("p.subtitle", null, text);
/** @param {Maybe<string>} line */
export const quipLine = (line) => line && h("p.quip", null, line);

/** @param {View} view Whether those who are out have a ballot in this vote. */
export const ghostsVote = ({ players }) =>
  players.some(({ status, voted }) => status === "out" && voted !== undefined);
