// What the big screen's scenes are made of.

import { limits } from "../../controls/limits.js";
import { h } from "../../shared/ui/dom.js";
import { fitted } from "../../shared/ui/names.js";
import { character } from "../../shared/art/portraits.js";
import { t } from "../../shared/text/text.js";

/** @import {Mood} from "../../shared/art/portraits.js" */
/** @import {Markup, Maybe} from "../../shared/types.js" */
/** @import {Player, View} from "../../shared/wire.js" */

const BARS_WITH_ROOM = 7;
const IN_ONE_ROW = 8;

/** @param {unknown[]} items */
const isCrowd = (items) => items.length > limits.usual_seats;

/** @param {Markup[]} items */
export function tiles(items) {
  const props = {
    "data-size": items.length,
    "data-line-up": items.length <= IN_ONE_ROW,
    "data-crowded": isCrowd(items),
  };
  return h("ul.roster", props, items);
}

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
/** @type {(who: Player, mood: Mood) => Markup} */
export const star = (who, mood) =>
  h("div.star", { key: who.id }, character(who, mood), fitted(who.name));
/** @type {(who: Player, mood: Mood, note?: Markup) => Markup} What a tile holds. */
export const portrait = (who, mood, note) => [
  character(who, mood),
  h("span.who", null, fitted(who.name), note && h("small", null, note)),
];
/** @param {Maybe<string>} line */
export const aside = (line) => line && h("p.quip", null, line);

/** @param {View} view Whether those who are out have a ballot in this vote. */
export const ghostsVote = ({ players }) =>
  players.some(({ status, voted }) => status === "out" && voted !== undefined);

/** It falls once. The multiples only scatter the pieces. */
export function confetti() {
  const pieces = Array.from({ length: 28 }, (_, n) => {
    const style = { "--across": (n * 37) % 100, "--late": (n * 13) % 11, "--hue": n * 47 };
    return h("i", { style });
  });
  return h("div.confetti", { "aria-hidden": true }, pieces);
}
