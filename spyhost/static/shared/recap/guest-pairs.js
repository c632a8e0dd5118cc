// The guests' pairs that were played, for the recap's pages and its picture.

import { shortened } from "../text/shorten.js";
import { listOf, t } from "../text/text.js";
import { h } from "../ui/dom.js";

/** @import {Markup} from "../types.js" */
/** @import {Recap} from "../wire.js" */
/** @typedef {{words: string[], by: string}} Pair */

const NAME_EMS = 9;
const MOST_NAMED = 2;

/** @type {(recap: Recap) => {title: string, pairs: Pair[], more: string}} */
export function guestPairs({ guest_words }) {
  const { title = t("recap.our_words"), pairs = [], others = 0 } = guest_words ?? {};
  return {
    title,
    pairs: pairs.map(({ words, authors }) => ({ words, by: byline(authors) })),
    more: others ? `+${others}` : "",
  };
}

/** @param {string[]} authors */
function byline(authors) {
  const names = authors.slice(0, MOST_NAMED).map((name) => shortened(name, NAME_EMS));
  const rest = authors.length - names.length;
  return listOf(rest ? [...names, t("others", { n: rest })] : names);
}

/** @type {(pairs: Pair[]) => Markup} */
export const pairList = (pairs) =>
  h(
    "ul.guest-pairs",
    null,
    pairs.map(({ words, by }) =>
      h(
        "li",
        null,
        words.map((word) => h("b", { dir: "auto" }, word)),
        h("small", null, by),
      ),
    ),
  );
