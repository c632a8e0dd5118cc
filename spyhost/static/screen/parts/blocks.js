// What the big screen's scenes are made of.

import { limits } from "../../controls/limits.js";
import { character } from "../../shared/art/portraits.js";
import { h } from "../../shared/ui/dom.js";
import { fitted } from "../../shared/ui/names.js";
import { secondLine } from "../second-language.js";

/** @import {Mood} from "../../shared/art/portraits.js" */
/** @import {Markup, Maybe, Props} from "../../shared/types.js" */
/** @import {Player, View} from "../../shared/wire.js" */

const MOST_TALL_BARS = 7;
const MOST_IN_ONE_ROW = 8;

/** @param {unknown[]} items */
const isCrowd = (items) => items.length > limits.usual_seats;

/** @param {Markup[]} items */
export function tiles(items) {
  const sizes = { "data-line-up": items.length <= MOST_IN_ONE_ROW, "data-crowded": isCrowd(items) };
  return h("ul.roster", { "data-size": items.length, ...sizes }, items);
}

/** @type {(label: string, items: Markup[]) => Markup} */
export function bars(label, items) {
  const sizes = { "data-many": items.length > MOST_TALL_BARS, "data-crowded": isCrowd(items) };
  return h("ol.totals", { "aria-label": label, ...sizes }, items);
}

/**
 * A scene's one heading, with the screen's second language under it.
 * @param {Markup} text
 * @param {string} [kind] Its classes, such as `.winner`.
 * @param {Props} [props]
 */
export function headline(text, kind = "", props) {
  const second = Array.isArray(text) ? secondLine(...text) : secondLine(text);
  if (!second) return h(`h1.say${kind}`, props, text);
  return h(`h1${kind}`, props, h("span.say", null, text), " ", second);
}

/** @param {Maybe<string>} text */
export const subtitle = (text) => text && h("p.subtitle", null, text);
/** @type {(who: Player, mood: Mood, note?: Markup) => Markup} What a tile holds. */
export const portrait = (who, mood, note) => [
  character(who, mood),
  h("span.who", null, fitted(who.name), note && h("small", null, note)),
];
/** @type {(who: Player, mood: Mood, note?: Markup, props?: Props) => Markup} */
export const tile = (who, mood, note, props) =>
  h("li.tag", { key: who.id, ...props }, portrait(who, mood, note));
/** @param {Maybe<string>} line */
export const quipLine = (line) => line && h("p.quip", null, line);

/** @param {View} view Whether those who are out have a ballot in this vote. */
export const ghostsVote = ({ players }) =>
  players.some(({ status, voted }) => status === "out" && voted !== undefined);
