// A guess, letter by letter. The pace follows from its length alone, so it tells nothing of the verdict.

import { GUESS_MS } from "../../../shared/pacing.js";

const LEAD_MS = 300;
const HOLD_MS = 600; // The whole guess is on show for this long before the stamp.
const JOINER = "\u200d";
const ENDS_IN_ARABIC = /[\u0620-\u06d3]\p{M}*$/u;
const IS_ARABIC = /^[\u0620-\u06d3]/;

/** @param {string} text Firefox has had `Segmenter` only since version 125. */
const graphemesOf = (text) =>
  Intl.Segmenter
    ? [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment)
    : (text.match(/.(?:\u200d.|[\p{M}\p{Emoji_Modifier}])*/gu) ?? []);

/**
 * What has appeared after `ms`, and how long it is until the next letter, if one is to come.
 * @type {(guess: string, ms: number) => {text: string, letters: number, nextIn: number|null}}
 */
export function spelledSoFar(guess, ms) {
  const all = graphemesOf(guess);
  const each = (GUESS_MS - LEAD_MS - HOLD_MS) / all.length;
  const letters = Math.min(all.length, Math.max(0, Math.floor((ms - LEAD_MS) / each)));
  if (letters === all.length) return { text: guess, letters, nextIn: null };
  const text = all.slice(0, letters).join("");
  // With a joiner, an Arabic letter has the shape at once that it will have in the whole word.
  const joins = ENDS_IN_ARABIC.test(text) && IS_ARABIC.test(all[letters]);
  return {
    text: joins ? text + JOINER : text,
    letters,
    nextIn: LEAD_MS + (letters + 1) * each - ms,
  };
}
