// What the big screen's scenes are made of.

import { limits } from "../controls/limits.js";
import { h } from "../shared/dom.js";
import { badge, fitted } from "../shared/parts.js";
import { t } from "../shared/text.js";

/** @import {Markup, Maybe} from "../shared/types.js" */
/** @import {Player, View} from "../shared/wire.js" */

const BARS_WITH_ROOM = 7;

/** @param {unknown[]} items */
const isCrowd = (items) => items.length > limits.usual_seats;

/** @param {Markup[]} items */
export const tiles = (items) =>
  h("ul.roster", { "data-size": items.length, "data-crowded": isCrowd(items) }, items);

/** @type {(label: string, items: Markup[]) => Markup} */
export function barsFor(label, items) {
  const sizes = { "data-many": items.length > BARS_WITH_ROOM, "data-crowded": isCrowd(items) };
  return h("ol.totals", { "aria-label": label, ...sizes }, items);
}

/** @param {string} text */
export const headline = (text) => h("h1.say", null, text);
/** @param {...Markup} children */
export const focus = (...children) => h("section.focus", null, children);
/** @param {Maybe<string>} text */
export const subtitle = (text) => text && h("p.subtitle", null, text);
/** @param {View} view */
export const waitingForTheHost = ({ timer }) => !timer && t("waiting_for_host");
/** @param {Player} who */
export const star = (who) => h("div.star", { key: who.id }, badge(who), fitted(who.name));

/** @param {View} view Whether those who are out have a ballot in this vote. */
export const ghostsVote = ({ twists, players }) =>
  !!twists?.includes("ghosts") &&
  players.some(({ status, removed }) => status === "out" && !removed);
