// As `sentences.js`, from the discussion on. A phone fetches these once it has seen its word.

import { languages, listOf, t } from "./text.js";

/** @import {View} from "./wire.js" */

/** @param {View} view */
export const languageLine = ({ language }) =>
  !!language && t("words_are_in", { language: languages[language] ?? language });

/** @param {View} view The words of a finished game. With no spy, nobody had the second. */
export function wordsDealt(view) {
  const words = view.you.words ?? view.words;
  /** @type {("civilian"|"spy")[]} */
  const sides = view.setup.spies ? ["civilian", "spy"] : ["civilian"];
  return words
    ? sides.map((side) => ({
        label: t(`word.${side}`),
        word: pictured(words[side], words[`${side}_picture`]),
      }))
    : [];
}

/** @type {(word: string, picture?: string) => string} A host's own word has it already. */
export const pictured = (word, picture = "") =>
  word.includes(picture) ? word : `${picture} ${word}`;

/** @param {View} view */
export const sharedCluesLine = ({ clues = [], setup }) =>
  setup.spies > 0 && clues.length > 0 && t("shared_clues", { clues: listOf(clues) });

/** @param {View} view */
export const discussionLine = ({ timer }) => t(timer ? "discuss_timed" : "discuss_hint");
