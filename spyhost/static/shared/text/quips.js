// The jokes. Every page tells them in turn, from the server's count of those told before.

import { STAMP } from "../pacing.js";
import { toneOf } from "../reveal.js";
import { player, shownFor, table } from "../table.js";
import { t } from "./text.js";

/** @import {Result, View} from "../wire.js" */
/** @typedef {keyof typeof LINES} Moment */

export const QUESTION_MS = 20_000; // The server counts by this too.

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

/** @type {(view: View, moment: Moment, later?: number) => string} */
export function quip({ joke = 0, result }, moment, later = 0) {
  const name =
    result?.outs.map(player).find(({ role }) => (role === "civilian") !== (moment === "caught"))
      ?.name ?? "";
  return t(`quip.${moment}.${1 + ((joke + later) % LINES[moment])}`, { name });
}

/** @type {(view: View, result: Result) => string|false} Once the verdict is stamped. */
export function verdictQuip(view, result) {
  const tone = toneOf(result);
  const wasSkipped = result.kind === "guessed" && !result.guess;
  return table.revealed === STAMP && tone !== "left" && !wasSkipped && quip(view, tone);
}

/** @param {View} view A spoken discussion has another as time passes. */
export const talkingPoint = (view) =>
  quip(view, "question", view.clue_style ? 0 : Math.floor(shownFor() / QUESTION_MS));
