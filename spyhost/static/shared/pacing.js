// The server sends a reveal, a countdown or an ending all at once, and a page plays it as frames.
// Every page works out the same frames from the same view, so no phone is ahead of the big screen.

/** A reveal shows the ballots landing, then who is out, then the stamp. */
export const TOTALS = 0;
export const WHO = 1;
export const STAMP = 2;

/** An ending shows the words, then the unmasking, and then counts the points. */
export const WORDS_MS = 3500;
export const UNMASKING_MS = 5000;

export const GUESS_MS = 2400;

/** @param {import("./wire.js").View} view Whether `frames.js` is needed to show it. */
export const hasFrames = ({ result, winner, awaits }) => !!(result || winner || awaits === "hands");
