// What is printed. Each slip is a strip: one fold hides every word on a sheet before it is cut.

import { h } from "../shared/ui/dom.js";
import { fitted } from "../shared/ui/names.js";
import { withPicture } from "../shared/text/round-sentences.js";
import { rolesIn } from "../shared/text/player-sentences.js";
import { t } from "../shared/text/text.js";

/** @import {Markup} from "../shared/types.js" */
/** @import {Envelope, SlipsOrder} from "../shared/wire.js" */

const SLIPS_A_SHEET = 12;

/** @param {SlipsOrder} order */
const headCount = ({ players, spies, white }) =>
  h("p", null, rolesIn({ civilians: players - spies - Number(white), spies, white }));

/** @param {SlipsOrder} order */
export function ruleSheet(order) {
  const [deal, win] = order.spies ? ["deal", "win"] : ["deal_no_spy", "win_no_spy"];
  const steps = ["fold", deal, "clues", "vote", "tie", order.white && "white", win];
  const items = steps.map((step) => step && h("li", null, t(`paper.${step}`)));
  const title = h("h2", null, t("title"));
  return h("section.sheet.rule-sheet", null, title, headCount(order), h("ol", null, items));
}

/** @type {(kind: string, inside: Markup, outside: string) => Markup} */
function strip(kind, inside, outside) {
  const parts = [h("div.inside", null, inside), h("div.cover"), h("div.outside", null, outside)];
  return h(`li.${kind}`, null, parts);
}

/** @type {(word: string, picture?: string) => Markup} */
function face(word, picture) {
  if (!picture) return fitted(word);
  const name = word.replace(picture, "").trim();
  return h("div.row.pictured", null, h("span", null, picture), fitted(name));
}

/** @type {(envelope: Envelope, n: number, order: SlipsOrder) => Markup} */
export function envelopePages(envelope, n, order) {
  const { pictures = {} } = envelope;
  /** @param {"civilian"|"spy"} side */
  function answer(side) {
    const word = withPicture(envelope[side], pictures[envelope[side]]);
    return h("p", null, h("small", null, t(`word.${side}`)), fitted(word));
  }
  const slips = envelope.slips.map((word) =>
    strip("slip", word && face(word, pictures[word]), t("game_number", { n })),
  );
  const answers = [answer("civilian"), order.spies > 0 && answer("spy")];
  const answerCard = strip("answer", answers, t("answer_card", { n }));
  /** @param {Markup} strips */
  const page = (strips) =>
    h(
      "section.sheet",
      null,
      h("header", null, h("h2", null, t("envelope", { n })), headCount(order)),
      h("p.how", null, t("fold_here")),
      h("ul", null, strips),
    );
  if (slips.length <= SLIPS_A_SHEET) return page([slips, answerCard]);
  return [page(slips.slice(0, SLIPS_A_SHEET)), page([slips.slice(SLIPS_A_SHEET), answerCard])];
}
