// The summaries of all tables, as the big screen shows them. A right guess ends a game at once on
// the server, while that table's pages still build up to the verdict. So that the summary does not
// give it away, the update after any guess is delayed for as long. Any other winner waits until
// that table's pages have shown the words.

import { clock } from "../../shared/clock.js";
import { GUESS_MS, WORDS_MS } from "../../shared/pacing.js";
import { redraw } from "../../shared/ui/dom.js";
import { party } from "../connection.js";

/** @import {TableSummary} from "../../shared/wire.js" */

const LAG_MS = 600; // Phones run a little behind the big screen.

export const summaries = {
  /** @type {TableSummary[]} */
  tables: [],
  pairsMissing: 0,
  canRecap: false,
  canReport: false,
};

/** @type {Map<string, "held"|"due">} By code, the tables whose guess has been made. */
const guesses = new Map();
/** @type {Set<string>} By code, the tables that are still showing their words. */
const atTheWords = new Set();

/** Before each drawing. */
export function updateSummaries() {
  summaries.tables = party.tables.map((latest) => {
    const { code } = latest;
    const before = summaries.tables.find((each) => each.code === code);
    if (guesses.get(code) === "due") guesses.delete(code);
    else if (guesses.has(code) || mayFollowAGuess(latest, before)) {
      if (!guesses.has(code)) delayUpdate(code);
      return before ?? asAfterAWrongGuess(latest);
    }
    if (latest.winner && before && !["over", "guess"].includes(before.phase)) delayWinner(code);
    return atTheWords.has(code) ? { ...latest, winner: undefined } : latest;
  });
  const isHolding = summaries.tables.some(({ code }) => guesses.has(code));
  if (isHolding) return;
  summaries.pairsMissing = party.pairsMissing;
  summaries.canRecap = party.canRecap;
  summaries.canReport = party.canReport;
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
  stuck: undefined,
});

/** @param {string} code */
function delayUpdate(code) {
  guesses.set(code, "held");
  clock.setTimeout(() => {
    guesses.set(code, "due");
    redraw();
  }, GUESS_MS + LAG_MS);
}

/** @param {string} code */
function delayWinner(code) {
  atTheWords.add(code);
  clock.setTimeout(() => {
    atTheWords.delete(code);
    redraw();
  }, WORDS_MS + LAG_MS);
}
