// The frames of a reveal, a countdown or an ending. `pacing.js` says what they are for.

import { GUESS_MS, hasFrames, STAMP, TOTALS, UNMASKING_MS, WHO, WORDS_MS } from "./pacing.js";

/** @import {Frame} from "./types.js" */
/** @import {Result, View} from "./wire.js" */

const FIELDS_THAT_TELL_THE_VERDICT = /** @type {const} */ ([
  "actor",
  "awaited",
  "guessers",
  "timer",
  "evening",
  "next_deal",
  "next_twists",
  "problem",
]);

/** @type {(view: View, last: View|null) => Frame[]} All but the last, which stays. */
export function framesOf(view, last) {
  if (!hasFrames(view)) return [];
  if (view.result?.kind === "guessed")
    return view.result.guess ? [guessFrame(view, last, view.result)] : [];
  if (view.result) return revealFrames(view.result);
  if (view.awaits === "hands")
    return [3, 2, 1].map((count) => ({ revealed: STAMP, ms: 900, count }));
  const ending = [0, 0, 1, 2, 3, 4].map((n, beat) => ({
    revealed: STAMP,
    ms: [WORDS_MS, UNMASKING_MS][beat] ?? 140,
    share: n / 5,
    beat,
  }));
  // A guess that the table has accepted has had its suspense already.
  return [...(last?.result?.kind === "guessed" ? [] : rightGuessFrames(view, last)), ...ending];
}

/** @type {(result: Result) => Frame[]} */
function revealFrames(result) {
  if (result.kind === "removed") return [];
  const all = Object.values(result.votes).reduce((sum, votes) => sum + votes, 0);
  const landings = Array.from({ length: all && all + 1 }, (_, landed) => {
    const ms = landed % all ? Math.min(500, 3000 / all) : 800;
    return { revealed: TOTALS, ms, landed };
  });
  return [...landings, { revealed: WHO, ms: 1500 }];
}

/** @type {(view: View, last: View|null) => Frame[]} */
function rightGuessFrames(view, last) {
  const result = view.history?.[view.history.length - 1];
  if (result?.kind !== "guessed") return [];
  if (!view.players.some(({ id, won }) => won && id === result.guesser)) return [];
  const suspense = guessFrame(view, last, result);
  return [suspense, { ...suspense, revealed: STAMP, ms: 1800 }];
}

/**
 * Right or wrong, the page stays on the view from before the guess, so nothing can tell them apart.
 * One that has just loaded has no such view, and takes the verdict out of the one that it has.
 * @type {(view: View, last: View|null, result: Result) => Frame}
 */
function guessFrame(view, last, result) {
  const known = last?.awaits === "guess" ? last : view;
  const { match, you } = known;
  const { controls } = you;
  /** @type {View} */
  const heldView = {
    ...known,
    step: view.step,
    phase: "reveal",
    awaits: "reveal",
    winner: null,
    joke: view.guess_joke,
    result,
    players: known.players.map(({ role, score = 0, gained = 0, ...player }) => ({
      ...player,
      role: player.status === "out" ? role : undefined,
      score: score - gained,
      won: false,
    })),
    match: match && { games: match.games, played: match.played - (known.winner ? 1 : 0) },
    you: {
      ...you,
      seats: you.seats.map((seat) => ({ ...seat, can: [] })),
      rulings: undefined,
      controls: controls && {
        ...controls,
        can: controls.can.filter((each) => each === "deal" || each === "abandon"),
        next: "continue",
      },
    },
  };
  for (const field of FIELDS_THAT_TELL_THE_VERDICT) delete heldView[field];
  return { revealed: WHO, ms: GUESS_MS, heldView };
}
