// The clue board, player by player.

import { t } from "./text/text.js";

/** @import {Player, View} from "./wire.js" */

/** @param {View} view Those that have a clue, and the one being played. */
export function roundsOf({ board = [], round, winner }) {
  const rounds = board.map((clue) => clue.round);
  return [...new Set(winner ? rounds : [...rounds, round])];
}

/** @type {(view: View, id: string, round: number) => string[]} A run-off adds a second. */
export const cluesIn = ({ board = [] }, id, round) =>
  board.filter((clue) => clue.player === id && clue.round === round).map(({ text }) => text);

/** @param {View} view In seat order, so that nobody's row moves during a game. */
export const dealtIn = ({ players }) => players.filter(({ status }) => status !== "waiting");

/** @type {(view: View, player: Player) => boolean} Whether their turn has passed without a clue. */
export function gaveNoClue(view, { id }) {
  const { order, speaker, awaits, round, candidates } = view;
  if (!order.includes(id) || cluesIn(view, id, round).length) return false;
  if (awaits === "clue") return order.indexOf(id) < order.indexOf(speaker ?? id);
  // There are candidates from the first clue until the vote closes, and again in a choice.
  return candidates.length > 0 && awaits !== "clues" && awaits !== "choice";
}

/** @param {Player} player */
export const roleOf = ({ role }) => role && t(`role.${role}`);
