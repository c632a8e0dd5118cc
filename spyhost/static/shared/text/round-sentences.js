// Sentences about the discussion, the vote and the result. A phone fetches them after its word.

import { findPlayer, player } from "../table.js";
import { namesOf } from "./player-sentences.js";
import { about, languages, listOf, t } from "./text.js";

/** @import {Player, Result, View} from "../wire.js" */

/** @param {View} view */
export const languageLine = ({ language }) =>
  !!language && t("words_are_in", { language: languages[language] ?? language });

/** @param {View} view The words of a finished game. With no spy, nobody had the second. */
export function wordsDealt(view) {
  const words = view.you.words ?? view.words;
  if (!words) return [];
  /** @type {("civilian"|"spy")[]} */
  const sides = view.setup.spies ? ["civilian", "spy"] : ["civilian"];
  return sides.map((side) => ({
    side,
    label: t(`word.${side}`),
    word: withPicture(words[side], words[`${side}_picture`]),
  }));
}

/** @type {(word: string, picture?: string) => string} A host's own word already includes its picture. */
export const withPicture = (word, picture = "") =>
  word.includes(picture) ? word : `${picture} ${word}`;

/** @param {View} view */
export const sharedCluesLine = ({ clues = [], setup }) =>
  setup.spies > 0 && clues.length > 0 && t("shared_clues", { clues: listOf(clues) });

/** @param {View} view */
export const discussionLine = ({ timer }) => t(timer ? "discuss_timed" : "discuss_hint");

/** @param {View} view */
export const secrecyLine = ({ match }) => t(match ? "ballots_are_shown" : "ballot_hint");

/** @param {Result} result */
export const voidBallotsLine = (result) =>
  result.kind === "removed" && !!result.ballots_void && t("ballots_void");

/** @type {(view: View, tied: string[]) => string|false} Why a tie is not the Judge's to settle. */
function whyNoJudge(view, tied) {
  const judge = findPlayer(view.judge);
  if (!judge) return false;
  return judge.removed
    ? about("judge_has_left", judge)
    : tied.includes(judge.id) && about("judge_is_tied", judge);
}

/** @type {(view: View, result: Result) => string} What follows a tie. */
export function tieLine(view, { tied }) {
  if (view.choice && view.judge) return about("judge_decides", player(view.judge));
  return [whyNoJudge(view, tied), t("tie_hint")].filter(Boolean).join(" ");
}

/** @param {View} view In the clues of a run-off, which only the tied give. */
export const runoffLine = ({ runoff, order }) =>
  !!runoff && t("runoff_names", { names: listOf(order.map((id) => player(id).name)) });

/** @param {Player[]} players Names those of them who know this game's words. */
export function watchersLine(players) {
  const watchers = players.filter(({ watches }) => watches);
  return watchers.length > 0 && t("watchers", { names: namesOf(watchers) });
}

/** @param {View} view Credits the guests who wrote a finished game's words. */
export const authorsLine = ({ authors }) =>
  authors && t("words_by", { names: namesOf(authors.map((name) => ({ name }))) });
