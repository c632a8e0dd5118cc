// What every page shows at the current frame of a reveal or an ending.

import { STAMP } from "./pacing.js";
import { player, table } from "./table.js";

/** @import {Mood} from "./art/portraits.js" */
/** @import {Player, Result, View} from "./wire.js" */

/** @param {string} text Stands in for chance, where every page has to draw the same. */
export const hash = (text) =>
  [...text].reduce((sum, each) => Math.imul(sum ^ each.charCodeAt(0), 0x9e3779b1) >>> 8, 7);

/**
 * For whom each ballot lands. It follows from the totals alone, so it tells nothing of the voters.
 * Everyone stays level for as long as their votes last.
 * @type {(view: View, result: Result) => string[]}
 */
function landingOrder({ table: code, step }, { votes }) {
  const ballots = Object.keys(votes).flatMap((id) =>
    Array.from({ length: votes[id] }, (_, level) => ({
      id,
      level,
      draw: hash(`${id} ${level} ${step} ${code}`),
    })),
  );
  return ballots.sort((a, b) => a.level - b.level || a.draw - b.draw).map(({ id }) => id);
}

/** @type {(view: View, result: Result) => {player: Player, votes: number, isLatest: boolean}[]} */
export function tallySoFar(view, result) {
  const landed = landingOrder(view, result).slice(0, table.frame.landed);
  return Object.keys(result.votes).map((id) => ({
    player: player(id),
    votes: landed.filter((each) => each === id).length,
    isLatest: id === landed[landed.length - 1],
  }));
}

/** @type {(result: Result) => "caught"|"innocent"|"tie"|"nobody"|"wrong"|"right"|"left"} */
export function toneOf({ kind, outs }) {
  if (kind === "guessed") return table.frame.heldView ? "right" : "wrong";
  if (kind === "removed") return "left";
  if (!outs.length) return kind === "tie" ? "tie" : "nobody";
  return outs.some((id) => player(id).role !== "civilian") ? "caught" : "innocent";
}

/** @type {(out: Player) => Mood} */
export function moodOfOneOut({ role }) {
  if (table.revealed < STAMP) return "accused";
  return role === "civilian" ? "cleared" : "unmasked";
}

/** @type {(player: Player) => Mood} */
export function moodAtTheEnd({ won, role }) {
  if (won) return "winning";
  return role && role !== "civilian" ? "unmasked" : "accused";
}

/** @param {Player} player What they have gained, as far as it has been counted up. */
export function pointsSoFar({ gained = 0 }) {
  const points = Math.ceil(gained * (table.frame.share ?? 1));
  return points ? `+${points}` : "\u00a0";
}
