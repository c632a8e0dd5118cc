// The count of a vote: ballot by ballot, and then its totals.

import { badge } from "../../../shared/art/characters.js";
import { tallySoFar } from "../../../shared/reveal.js";
import { player, table } from "../../../shared/table.js";
import { t } from "../../../shared/text/text.js";
import { h } from "../../../shared/ui/dom.js";
import { headline } from "../../parts/blocks.js";
import { figure, lineUp } from "../suspects/line-up.js";

/** @import {Markup} from "../../../shared/types.js" */
/** @import {Result, View} from "../../../shared/wire.js" */

const MOST_IN_A_LINE = 5;

/** @type {(view: View, result: Result) => Markup} It is in seat order, so as not to give the leader away. */
export function tally(view, result) {
  const suspects = tallySoFar(view, result).map(({ player: each, votes, isLatest }) =>
    figure(each, {
      mood: votes ? "accused" : "idle",
      above: h("b.landed", { key: votes, "data-latest": isLatest }, votes),
    }),
  );
  return h("section.tally", null, headline(t("votes_are_in")), lineUp(suspects));
}

/** @param {Result} result */
export function uncounted({ votes }) {
  const all = Object.values(votes).reduce((sum, count) => sum + count, 0);
  const slips = Array.from({ length: all - (table.frame.landed ?? 0) }, () => h("i.slip"));
  return h("div.uncounted", null, slips);
}

/** @param {Result["votes"]} votes */
const mostVotedFirst = (votes) => Object.keys(votes).sort((a, b) => votes[b] - votes[a]);

/** @param {Result} result */
export function totalsLine({ votes, kind }) {
  const most = mostVotedFirst(votes).slice(0, MOST_IN_A_LINE);
  if (kind === "guessed" || !most.length) return null;
  /** @param {string} id */
  const entry = (id) =>
    h("li", { key: id }, badge(player(id)), h("span.unseen", null, player(id).name), votes[id]);
  return h("ol.totals-line", { "aria-label": t("totals") }, most.map(entry));
}
