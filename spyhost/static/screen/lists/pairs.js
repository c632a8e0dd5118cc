// Reviewing how a list with meanings is paired. The room can see it, so the host is asked first.

import { askAsHost } from "../../controls/key.js";
import { t } from "../../shared/text/text.js";
import { h, redraw } from "../../shared/ui/dom.js";
import { confirm, explain, sheet, toast } from "../../shared/ui/overlays.js";

/** @import {Action, Failure, Markup, Maybe} from "../../shared/types.js" */
/** @import {ListPairs, PairsReview, TaughtWord, View} from "../../shared/wire.js" */

const MOST_SHOWN = 200;

/** @type {(view: View) => Maybe<Action>} Only where such a list is played as pairs. */
export function reviewPairsAction({ table: code, you: { controls } }) {
  if (!controls || controls.settings.preset === "imposter") return null;
  const chosen = controls.themes.filter(({ name }) => controls.settings.themes.includes(name));
  const hasPairs = chosen.some(({ meanings, pairs }) => meanings && pairs > 0);
  return hasPairs && { label: t("vocabulary.review"), run: () => review(code) };
}

/** @param {string} code */
async function fetchLists(code) {
  /** @type {(PairsReview & {type: "ok"})|Failure} */
  const reply = await askAsHost(`pairs?table=${code}`);
  if (reply.type === "ok") return reply.lists;
  explain(reply);
  return null;
}

/** @param {string} code */
async function review(code) {
  if (!(await confirm(t("show_words"), () => t("show_words_question")))) return;
  let lists = await fetchLists(code);
  /** @type {{name: string, word: string}|null} */
  let picked = null;

  /** @type {(name: string, word: string) => Promise<void>} */
  async function press(name, word) {
    const first = picked?.name === name ? picked.word : null;
    picked = first ? null : { name, word };
    redraw();
    if (!first || first === word) return;
    const reply = await askAsHost("pairs", JSON.stringify({ name, words: [first, word] }));
    if (reply.type === "ok") toast(t("vocabulary.paired", { first, second: word }));
    else if (reply.code === "bad_target") toast(t("vocabulary.too_alike"));
    else explain(reply);
    lists = (await fetchLists(code)) ?? lists;
    redraw();
  }

  /** @type {(name: string, taught: TaughtWord) => Markup} */
  const wordButton = (name, { word, meaning }) =>
    h(
      "button.tag",
      {
        "aria-pressed": picked?.name === name && picked.word === word,
        onclick: () => press(name, word),
      },
      h(
        "span.who",
        null,
        h("b", null, h("bdi", null, word)),
        h("small", null, h("bdi", null, meaning)),
      ),
    );

  /** @param {ListPairs} list */
  const section = ({ name, pairs }) => [
    h("h3.label", null, name),
    h(
      "ul.paired",
      null,
      pairs.slice(0, MOST_SHOWN).map((pair) =>
        h(
          "li",
          null,
          pair.map((each) => wordButton(name, each)),
        ),
      ),
    ),
    pairs.length > MOST_SHOWN &&
      h("p.hint", null, t("vocabulary.first_pairs", { most: MOST_SHOWN })),
  ];
  sheet(
    () => t("vocabulary.review"),
    () => lists?.map(section),
    () => h("p.hint", null, t("vocabulary.how_to_pair")),
  );
}
