// What is printed. Each slip is a strip: one fold hides every word on a sheet before it is cut.

import { h } from "../shared/dom.js";
import { fitted } from "../shared/parts.js";
import { t } from "../shared/text.js";

const STEPS = ["fold", "deal", "clues", "vote", "tie", "white", "win"];

/**
 * @param {{white: boolean}} setup
 * @param {string} cast Who is in each game.
 */
export const ruleSheet = ({ white }, cast) =>
  h(
    "section.sheet.rule-sheet",
    null,
    h("h2", null, t("title")),
    h("p", null, cast),
    h(
      "ol",
      null,
      STEPS.filter((step) => white || step !== "white").map((step) =>
        h("li", null, t(`paper.${step}`)),
      ),
    ),
  );

/**
 * @param {{slips: (string|null)[], civilian: string, spy: string}} envelope
 * @param {number} n
 * @param {string} cast
 */
export function envelopePage(envelope, n, cast) {
  const strip = (kind, inside, outside) =>
    h(
      `li.${kind}`,
      null,
      h("div.inside", null, inside),
      h("div.cover"),
      h("div.outside", null, outside),
    );
  const answer = (side) =>
    h("p", null, h("small", null, t(`word.${side}`)), fitted(envelope[side]));
  return h(
    "section.sheet",
    null,
    h("header", null, h("h2", null, t("envelope", { n })), h("p", null, cast)),
    h("p.how", null, t("fold_here")),
    h(
      "ul",
      null,
      envelope.slips.map((word) => strip("slip", word && fitted(word), t("game_number", { n }))),
      strip("answer", [answer("civilian"), answer("spy")], t("answer_card", { n })),
    ),
  );
}
