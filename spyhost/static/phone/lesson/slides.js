// One round in pictures, for the rules that this table plays. The words in it are only examples.

import { t } from "../../shared/text/text.js";
import { twistRule } from "../../shared/text/variant-sentences.js";

/** @import {Mood} from "../../shared/art/portraits.js" */
/** @import {View} from "../../shared/wire.js" */
/**
 * @typedef {object} Slide
 * @property {string} sentence
 * @property {"card"|"speech"|"votes"|"verdict"} kind How the captions are drawn.
 * @property {string[]} captions One over each player.
 * @property {[others: Mood, odd: Mood]} moods
 * @property {boolean} [hidesTheOddOne]
 */

/** The place of the player who is not a civilian. */
export const ODD_ONE = 1;

/** @type {(others: string, odd: string) => string[]} */
const row = (others, odd) => [others, odd, others];

/** @param {View} view */
export function slidesFor(view) {
  const { setup, clue_style, voting } = view;
  const { spies, white } = setup;
  const word = t("lesson.word");
  const clues = [t("lesson.clue.2"), t("lesson.clue.3"), t("lesson.clue.4")];
  const twists = (view.awaits === "deal" ? view.next_twists : view.twists) ?? [];
  /** @type {(Slide|false)[]} */
  const slides = [
    {
      sentence: t(spies ? "rule.word" : "rule.word_no_spy"),
      kind: "card",
      captions: row(word, spies ? t("lesson.spy_word") : "?"),
      moods: ["arriving", "arriving"],
    },
    spies > 0 && {
      sentence: t("lesson.2"),
      kind: "card",
      captions: row("?", t("lesson.spy_word")),
      moods: ["idle", "idle"],
    },
    white && {
      sentence: t("word_hint.white"),
      kind: "card",
      captions: row(word, t("role.white")),
      moods: ["idle", "accused"],
    },
    {
      sentence: t(clue_style ? "lesson.typed" : "lesson.3"),
      kind: "speech",
      captions: clues,
      moods: ["speaking", "speaking"],
      hidesTheOddOne: true,
    },
    {
      sentence: t("lesson.4"),
      kind: "speech",
      captions: row("?!", clues[ODD_ONE]),
      moods: ["idle", "accused"],
    },
    {
      sentence: t(voting === "hands" ? "rule.vote" : "lesson.5"),
      kind: "votes",
      captions: ["1", "2", "0"],
      moods: ["idle", "accused"],
    },
    {
      sentence: t(white ? "rules.win" : "lesson.6"),
      kind: "verdict",
      captions: row(t("role.civilian"), t(spies ? "role.spy" : "role.white")),
      moods: ["winning", "unmasked"],
    },
    ...twists.map((twist) => twistSlide(t(`twist.${twist}`), twistRule(view, twist))),
  ];
  return slides.flatMap((slide) => slide || []);
}

/** @type {(name: string, sentence: string) => Slide} */
const twistSlide = (name, sentence) => ({
  sentence,
  kind: "card",
  captions: row("", name),
  moods: ["idle", "arriving"],
});
