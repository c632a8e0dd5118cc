// How a page paces a step that the server sends all at once. Every page works out the same beats
// from the same view, so no phone is ahead of the big screen.

/** @import {Beat} from "./types.js" */
/** @import {Result, View} from "./wire.js" */

/** A reveal shows the ballots landing, then who is out, then the stamp. */
export const TOTALS = 0;
const WHO = 1;
export const STAMP = 2;

const GUESS_MS = 2400;

/** @type {(view: View, last: View|null) => Beat[]} Those before the page comes to rest. */
export function beatsOf(view, last) {
  if (view.result) return ofAReveal(view.result);
  if (view.awaits === "hands") return [3, 2, 1].map((count) => ({ stage: STAMP, ms: 900, count }));
  if (!view.winner) return [];
  const counting = [0, 1, 2, 3, 4].map((n) => ({ stage: STAMP, ms: n ? 140 : 1600, share: n / 5 }));
  // A guess that the table has accepted has been drawn out already.
  return [...(last?.result?.kind === "guessed" ? [] : ofARightGuess(view)), ...counting];
}

/** @type {(result: Result) => Beat[]} */
function ofAReveal(result) {
  if (result.kind === "removed") return [];
  if (result.kind === "guessed") return result.guess ? [{ stage: WHO, ms: GUESS_MS }] : [];
  const all = Object.values(result.votes).reduce((sum, votes) => sum + votes, 0);
  const landings = Array.from({ length: all && all + 1 }, (_, landed) => {
    const ms = landed % all ? Math.min(500, 3000 / all) : 800;
    return { stage: TOTALS, ms, landed };
  });
  return [...landings, { stage: WHO, ms: 1500 }];
}

/** @type {(view: View) => Beat[]} It must look like a wrong one, until the verdict. */
function ofARightGuess(view) {
  const { history = [], players, match, you } = view;
  const result = history[history.length - 1];
  if (result?.kind !== "guessed" || !players.some(({ id, won }) => won && id === result.guesser)) {
    return [];
  }
  /** @type {View} */
  const instead = {
    ...view,
    phase: "reveal",
    awaits: "reveal",
    winner: null,
    result,
    match: match && { games: match.games, played: match.played - 1 },
    you: { ...you, controls: you.controls && { ...you.controls, can: [], next: "continue" } },
  };
  return [
    { stage: WHO, ms: GUESS_MS, instead },
    { stage: STAMP, ms: 1800, instead },
  ];
}
