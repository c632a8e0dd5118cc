// Sentences that are put together from a view, and text that is cut to the room that it has.

import { awaited } from "./table.js";
import { languages, listOf, t } from "./text.js";

/** @import {HeadCount, View} from "./wire.js" */

const LINE_EMS = 16;
const ruler = document.createElement("canvas").getContext("2d");

/** @param {string} text Its width in bold, with a little to spare. */
export function ems(text) {
  if (!ruler) return text.length;
  ruler.font = "800 100px system-ui,sans-serif";
  return ruler.measureText(text).width / 95;
}

/** @type {(text: string, room: number) => string} */
export function shortened(text, room) {
  const letters = [...text];
  while (ems(letters.join("")) > room) letters.pop();
  return letters.length < [...text].length ? `${letters.join("")}…` : text;
}

/**
 * Names as many as fit, and counts the rest.
 * @param {{name: string}[]} players
 */
export function namesOf(players, room = LINE_EMS) {
  const names = players.map((each) => each.name);
  while (names.length > 1 && ems(names.join(", ")) > room) names.pop();
  if (names.length < players.length) names.push(t("others", { n: players.length - names.length }));
  return listOf(names);
}

export const waitingFor = () => t("waiting_for", { names: namesOf(awaited()) });

/** @param {HeadCount} count */
export function rolesIn({ civilians, spies, white, imposter }) {
  const roles = [
    t("civilians", { n: civilians }),
    spies && t("spies", { n: spies }),
    white && t(imposter ? "one_imposter" : "one_white"),
  ];
  return roles.filter(Boolean).join(t("comma"));
}

/** @param {View} view What the next deal holds, or why there can be none. */
export function dealLine({ next_deal, problem, missing = 0, winner }) {
  if (problem) return t(`problem.${problem}`, { n: missing });
  const roles = next_deal ? rolesIn(next_deal) : "";
  return winner ? t("next_deal", { roles }) : roles;
}

/** @param {View} view */
export const stillInLine = ({ still_in, winner }) =>
  !!still_in && !winner && t("still_in", { roles: rolesIn(still_in) });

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

/** @param {View} view */
export const secrecyLine = ({ match }) => t(match ? "ballots_are_shown" : "ballot_hint");
