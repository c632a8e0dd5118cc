// The players of a discussion, each with their clues, the one they point at, and their last line.

import { badge } from "../../../shared/art/characters.js";
import { INK, WHITE } from "../../../shared/art/colours.js";
import { line, outlined } from "../../../shared/art/paths.js";
import { character } from "../../../shared/art/portraits.js";
import { moodOfOneOut } from "../../../shared/reveal.js";
import { findPlayer, table } from "../../../shared/table.js";
import { accusersOf } from "../../../shared/talk.js";
import { about, t } from "../../../shared/text/text.js";
import { h } from "../../../shared/ui/dom.js";
import { clueNotes, fittedBox } from "../suspects/clue-notes.js";
import { displayEms, fittedDisplay } from "../../typeface/fitting.js";
import { lineAtASeat, recentSpeakers } from "./remarks.js";

/** @import {Markup, Tag} from "../../../shared/types.js" */
/** @import {Player, View} from "../../../shared/wire.js" */

const MOST_SHORT_OF_A_CROWD = 12;
const HAND = Object.freeze(
  h(
    "svg.badge",
    { viewBox: "0 0 40 40", "aria-hidden": true, stroke: INK, "stroke-width": 1.6 },
    outlined(WHITE, "M3 16l9-8q4-2 5 2l-2 3h21a3 3 0 0 1 0 6H25q3 3 0 5 2 3-1 5 1 4-4 4H9l-6-3z"),
    line("M25 19h-7M25 24h-7M24 29h-6", 1.4),
  ),
);

/** @param {Player[]} players */
export const isCrowd = (players) => players.length > MOST_SHORT_OF_A_CROWD;

/** @param {Player[]} players The first half sit at one side, and the rest at the other. */
export const rowsFor = (players) => Math.max(2, Math.ceil(players.length / 2));

/** @type {Map<string, {inputs: string, markup: Markup}>} */
const drawn = new Map();

/**
 * The same markup as last time, unless `inputs` have changed. A redraw skips it then, and so a
 * pointed finger costs one seat and not twenty.
 * @type {(name: string, inputs: unknown[], draw: () => Tag) => Markup}
 */
function kept(name, inputs, draw) {
  const now = JSON.stringify([document.documentElement.lang, inputs]);
  if (drawn.get(name)?.inputs !== now)
    drawn.set(name, { inputs: now, markup: Object.freeze(draw()) });
  return drawn.get(name)?.markup;
}

/** @type {(view: View, player: Player) => Markup} */
function file(view, player) {
  const note = noteOf(player);
  const clues = view.board?.filter((clue) => clue.player === player.id).map(({ text }) => text);
  const inputs = [player.name, displayEms(player.name), note, clues, table.draft.turnedBack];
  return kept(`file ${player.id}`, [...inputs, view.round], () => {
    const name = h(
      "span.bench-name",
      null,
      fittedDisplay(player.name),
      note && h("small", null, note),
    );
    return fittedBox("div.bench-file", name, clueNotes(view, player));
  });
}

/** @type {(target: Player, lit: Player[]) => Markup} A hand points at one who is alone under the lamp. */
function arrowTo(target, lit) {
  const isLit = lit.includes(target);
  const isHand = isLit && lit.length === 1;
  return kept(`arrow ${target.id}`, [target.name, target.badge, isLit, isHand], () => {
    const props = { role: "img", "aria-label": about("points_at", target), "data-taut": isLit };
    return h("span.points-at", { ...props, "data-hand": isHand }, isHand ? HAND : badge(target));
  });
}

/** @param {number} n */
const accusersMark = (n) =>
  kept(`accusers ${n}`, [], () =>
    h("i.accusers", { role: "img", "aria-label": t("pointed_at_by", { n }), "data-count": n }),
  );

/** @param {Player} player */
function noteOf({ status, role, online, absent }) {
  if (status === "out") return t("out_as", { role: t(`role.${role}`) });
  return absent ? t("sitting_out") : !online && t("away");
}

/** @type {(view: View, players: Player[], lit: Player[], hasLines: boolean) => Markup} */
export function benches(view, players, lit, hasLines) {
  const rows = rowsFor(players);
  const speakers = recentSpeakers(view);
  /** @param {Player} each */
  function moodOf(each) {
    if (each.status === "out") return moodOfOneOut(each);
    if (isCrowd(players)) return "idle";
    return speakers.includes(each.id) ? "speaking" : lit.includes(each) ? "accused" : "idle";
  }
  /** @param {Player} each */
  function seat(each) {
    const target = findPlayer(view.pointing?.[each.id]);
    const accusers = accusersOf(view, each.id).length;
    const said = hasLines && lineAtASeat(view, each);
    const count = accusers > (isCrowd(players) ? 1 : 0) && accusersMark(accusers);
    const call =
      each.calls_vote && h("i.voted-mark", { role: "img", "aria-label": t("ready_to_vote") });
    return h(
      "li",
      { key: each.id, "data-out": each.status === "out", "data-lit": lit.includes(each) },
      h("div.bench-text", null, file(view, each), said && h("div.bench-line", null, said)),
      h("div.bench-face", null, character(each, moodOf(each))),
      h("div.bench-arrow", null, target && arrowTo(target, lit)),
      count,
      call,
    );
  }
  const sides = [players.slice(0, rows), players.slice(rows)];
  return sides.map((side) => h("ul.benches", null, side.map(seat)));
}
