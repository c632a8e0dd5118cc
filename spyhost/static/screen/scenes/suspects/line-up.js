// Players who stand side by side at full length, each holding a board with their name.

import { CHARACTERS } from "../../../shared/art/characters.js";
import { INK } from "../../../shared/art/colours.js";
import { flat, line, outlined } from "../../../shared/art/paths.js";
import { character } from "../../../shared/art/portraits.js";
import { h } from "../../../shared/ui/dom.js";
import { fittedDisplay } from "../../typeface/fitting.js";
import { fittedBox } from "./clue-notes.js";

/** @import {Mood} from "../../../shared/art/portraits.js" */
/** @import {Markup, Props} from "../../../shared/types.js" */
/** @import {Player} from "../../../shared/wire.js" */
/**
 * With `button`, which holds its props, the whole figure can be pressed.
 * @typedef {{mood: Mood, above?: Markup, note?: Markup, clues?: Markup, isSaid?: boolean, button?: Props|false}} Pose
 */

const MOST_IN_ONE_ROW = 10;
const CARDS_ACROSS = 3;
/** How much shorter than the tallest a character is, from 0 to 1. */
const SHORTNESS = [0.3, 0, 0.8, 0.2, 1, 0.5, 0.1, 0.6];

export const LEGS = h(
  "svg.legs",
  { viewBox: "0 0 50 15", "aria-hidden": true, stroke: INK, "stroke-width": 0.8 },
  flat("#0003", "M4 13a21 2 0 0 0 42 0 21 2 0 0 0-42 0"),
  outlined("#39415a", "M14.5 0h9l-1 10h-7zM26.5 0h9l-1 10h-7z"),
  outlined(INK, "M23 9.5v4H9.5q0-4 6-4zM27 9.5v4h13.5q0-4-6-4z"),
  line("M12.5 11.5l2.5-.8M37.5 11.5l-2.5-.8", 0.7, "#fff"),
);

/** @param {Player} player The style that colours a coat and hands. */
export function coloursOf({ badge }) {
  const [skin, coat] = CHARACTERS[badge % CHARACTERS.length];
  return { "--skin": skin, "--coat": coat };
}

/** @type {(player: Player, pose: Pose) => Markup} */
export function figure(player, { mood, above, note, clues, isSaid, button }) {
  const short = SHORTNESS[player.badge % SHORTNESS.length];
  const style = { ...coloursOf(player), "--short": short };
  const board = h(
    "span.name-board",
    null,
    fittedDisplay(player.name),
    note && h("small", null, note),
  );
  const name = h("span.board-row", null, board);
  const parts = [above, character(player, mood), fittedBox("span.long-coat", name, clues), LEGS];
  const body = button ? h("button.figure", button, parts) : h("div.figure", null, parts);
  return h(isSaid ? "li.say" : "li", { key: player.id, style }, body);
}

/**
 * @param {Markup[]} figures
 * @param {"none"|"words"|"sentences"} [clues] A crowd with sentences for clues is shown as cards.
 */
export function lineUp(figures, clues = "none") {
  const isCrowd = figures.length > MOST_IN_ONE_ROW;
  const asCards = isCrowd && clues === "sentences";
  const rows = asCards ? Math.ceil(figures.length / CARDS_ACROSS) : isCrowd ? 2 : 1;
  const props = {
    style: { "--across": Math.ceil(figures.length / rows), "--rows": rows },
    "data-rows": rows,
    "data-clues": clues !== "none",
    "data-runs-on": asCards,
  };
  return h("ul.line-up", props, figures);
}
