// What makes a show of a game, the same on every page: the order of the ballots, and the lines.

import { STAMP } from "./pacing.js";
import { player, table } from "./table.js";
import { t } from "./text/text.js";

/** @import {Mood} from "./art/portraits.js" */
/** @import {Player, Result, View} from "./wire.js" */
/** @typedef {keyof typeof LINES} Moment */

const LINES = {
  lobby: 3,
  words: 3,
  question: 13,
  caught: 9,
  innocent: 9,
  tie: 3,
  nobody: 3,
  wrong: 4,
  right: 3,
  civilians: 6,
  spies: 6,
  white: 4,
};

/** @param {string} text */
const hash = (text) =>
  [...text].reduce((sum, each) => Math.imul(sum ^ each.charCodeAt(0), 0x9e3779b1) >>> 8, 7);

/** @type {(view: View, moment: Moment, later?: number) => string} Each game and round has another. */
export function quip({ table: code, game, round, winner, result }, moment, later = 0) {
  const turn = winner ? game : moment === "question" ? 5 * game + 3 * round : game + round;
  const name =
    result?.outs.map(player).find(({ role }) => (role === "civilian") !== (moment === "caught"))
      ?.name ?? "";
  return t(`wit.${moment}.${1 + ((hash(code) + turn + later) % LINES[moment])}`, { name });
}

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
      lot: hash(`${id} ${level} ${step} ${code}`),
    })),
  );
  return ballots.sort((a, b) => a.level - b.level || a.lot - b.lot).map(({ id }) => id);
}

/** @type {(view: View, result: Result) => {player: Player, votes: number, isLatest: boolean}[]} */
export function tallySoFar(view, result) {
  const landed = landingOrder(view, result).slice(0, table.beat.landed);
  return Object.keys(result.votes).map((id) => ({
    player: player(id),
    votes: landed.filter((each) => each === id).length,
    isLatest: id === landed[landed.length - 1],
  }));
}

/** @type {(result: Result) => "caught"|"innocent"|"tie"|"nobody"|"wrong"|"right"|"left"} */
export function toneOf({ kind, outs }) {
  if (kind === "guessed") return table.beat.instead ? "right" : "wrong";
  if (kind === "removed") return "left";
  if (!outs.length) return kind === "tie" ? "tie" : "nobody";
  return outs.some((id) => player(id).role !== "civilian") ? "caught" : "innocent";
}

/** @type {(view: View, result: Result) => string|false} Once the stamp is down. */
export function verdictQuip(view, result) {
  const tone = toneOf(result);
  const wasSkipped = result.kind === "guessed" && !result.guess;
  return table.stage === STAMP && tone !== "left" && !wasSkipped && quip(view, tone);
}

/** @type {(out: Player) => Mood} */
export function moodOfOneOut({ role }) {
  if (table.stage < STAMP) return "accused";
  return role === "civilian" ? "cleared" : "unmasked";
}

/** @type {(player: Player) => Mood} */
export function moodAtTheEnd({ won, role }) {
  if (won) return "winning";
  return role && role !== "civilian" ? "unmasked" : "accused";
}

/** @param {Player} player What they have gained, as far as it has been counted up. */
export function counted({ gained = 0 }) {
  const points = Math.ceil(gained * (table.beat.share ?? 1));
  return points ? `+${points}` : "\u00a0";
}
