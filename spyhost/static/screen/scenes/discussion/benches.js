// The players of a discussion, each with their clues, the one they point at, and their last line.

import { badge } from "../../../shared/art/characters.js";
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
  const clues = view.board?.filter((clue) => clue.player === player.id);
  const inputs = [
    player.name,
    displayEms(player.name),
    note,
    clues,
    view.round,
    table.draft.turnedBack,
  ];
  return kept(`file ${player.id}`, inputs, () => {
    const name = h(
      "span.bench-name",
      null,
      fittedDisplay(player.name),
      note && h("small", null, note),
    );
    return fittedBox("div.bench-file", name, clueNotes(view, player));
  });
}

/** @param {Player} target */
const arrowTo = (target) =>
  kept(`arrow ${target.id}`, [target.name, target.badge], () => {
    const props = { role: "img", "aria-label": about("points_at", target) };
    return h("span.points-at", props, badge(target));
  });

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
    return speakers.includes(each.id) ? "speaking" : lit.includes(each) ? "accused" : "idle";
  }
  /** @param {Player} each */
  function seat(each) {
    const target = findPlayer(view.pointing?.[each.id]);
    const accusers = accusersOf(view, each.id).length;
    return h(
      "li",
      { key: each.id, "data-out": each.status === "out", "data-lit": lit.includes(each) },
      h(
        "div.bench-text",
        null,
        file(view, each),
        hasLines && h("div.bench-line", null, lineAtASeat(view, each)),
      ),
      h(
        "div.bench-face",
        null,
        character(each, moodOf(each)),
        accusers > 0 && accusersMark(accusers),
        each.calls_vote && h("i.voted-mark", { role: "img", "aria-label": t("ready_to_vote") }),
      ),
      h("div.bench-arrow", null, target && arrowTo(target)),
    );
  }
  const sides = [players.slice(0, rows), players.slice(rows)];
  return sides.map((side) => h("ul.benches", { "data-runs-on": true }, side.map(seat)));
}
