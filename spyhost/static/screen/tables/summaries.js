// What the big screen shows of every table. A right guess ends a game at once, while that table's
// pages still build up to the stamp, so the news of any guess is held back for as long.

import { clock } from "../../shared/clock.js";
import { GUESS_MS } from "../../shared/pacing.js";
import { redraw } from "../../shared/ui/dom.js";
import { room } from "../connection.js";

/** @import {TableSummary} from "../../shared/wire.js" */

const LAG_MS = 600; // phones keep a little behind the big screen

export const shown = {
  /** @type {TableSummary[]} */
  tables: [],
  pairsMissing: 0,
};

/** @type {Map<string, "held"|"due">} By code, the tables whose guess has been made. */
const guesses = new Map();

/** Before each drawing. */
export function updateSummaries() {
  shown.tables = room.tables.map((latest) => {
    const { code } = latest;
    const before = shown.tables.find((each) => each.code === code);
    if (guesses.get(code) === "due") guesses.delete(code);
    else if (guesses.has(code) || mayFollowAGuess(latest, before)) {
      if (!guesses.has(code)) holdTheNews(code);
      return before ?? asAfterAWrongGuess(latest);
    }
    return latest;
  });
  const isHolding = shown.tables.some(({ code }) => guesses.has(code));
  if (!isHolding) shown.pairsMissing = room.pairsMissing;
}

/**
 * A page that has just been loaded cannot tell how old a result is.
 * @type {(latest: TableSummary, before?: TableSummary) => boolean}
 */
function mayFollowAGuess({ phase, winner }, before) {
  if (before) return before.phase === "guess" && phase !== "guess";
  return winner === "white" || winner === "spies";
}

/** @type {(summary: TableSummary) => TableSummary} */
const asAfterAWrongGuess = (summary) => ({
  ...summary,
  phase: "reveal",
  winner: undefined,
  can_deal: false,
});

/** @param {string} code */
function holdTheNews(code) {
  guesses.set(code, "held");
  clock.setTimeout(() => {
    guesses.set(code, "due");
    redraw();
  }, GUESS_MS + LAG_MS);
}
