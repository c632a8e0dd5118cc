// The jokes. Every page picks the same one, from the table's code and the number of the game.

import { STAMP } from "../pacing.js";
import { hash, toneOf } from "../reveal.js";
import { player, table } from "../table.js";
import { t } from "./text.js";

/** @import {Result, View} from "../wire.js" */
/** @typedef {keyof typeof LINES} Moment */

/** How many the locale files have for each moment. */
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

/** @type {(view: View, moment: Moment, later?: number) => string} Each game and round has another. */
export function quip({ table: code, game, round, winner, result }, moment, later = 0) {
  const turn = winner ? game : moment === "question" ? 5 * game + 3 * round : game + round;
  const name =
    result?.outs.map(player).find(({ role }) => (role === "civilian") !== (moment === "caught"))
      ?.name ?? "";
  return t(`quip.${moment}.${1 + ((hash(code) + turn + later) % LINES[moment])}`, { name });
}

/** @type {(view: View, result: Result) => string|false} Once the verdict is stamped. */
export function verdictQuip(view, result) {
  const tone = toneOf(result);
  const wasSkipped = result.kind === "guessed" && !result.guess;
  return table.revealed === STAMP && tone !== "left" && !wasSkipped && quip(view, tone);
}
