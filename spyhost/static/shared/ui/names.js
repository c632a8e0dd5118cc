// Names and words, in the largest type that fits.

import { badge } from "../art/characters.js";
import { t } from "../text/text.js";
import { ems } from "../text/width.js";
import { h } from "./dom.js";

/** @import {Markup} from "../types.js" */
/** @import {Player} from "../wire.js" */

/** @param {string} text The style sheet divides the room by `--ems`, the text's width. */
export const fitted = (text, width = ems(text)) =>
  h("bdi.fit", { style: { "--ems": width } }, text);

/**
 * A word, with its note in smaller type, as in "Elf (movie)".
 * @param {string} text
 * @param {number} [share] Of its width, on one line. Two lines let a long word be larger.
 */
export function fittedWord(text, share = 1) {
  const [, word = text, note = ""] = /^(.+?)([(（].*[)）])$/.exec(text) ?? [];
  const width = Math.max(share * (ems(word) + ems(note) / 2), ...word.split(" ").map(ems));
  return h("bdi.fit", { style: { "--ems": width } }, word, note && h("small", null, note));
}

/** @param {Player} player */
export const presenceNote = ({ online, stand_in, sitting_out }) =>
  stand_in ? t("stand_in") : sitting_out ? t("sitting_out") : !online && t("away");

/** @type {(player: Player, note?: Markup) => Markup[]} A badge, a name, and a note under it. */
export const nameTag = (player, note = presenceNote(player)) => [
  badge(player),
  h("span.who", null, fitted(player.name), note && h("small", null, note)),
];
