// The count of the ballots, and the verdict. A table may have no big screen, so it is all here.

import { character } from "../../shared/art/portraits.js";
import { STAMP, TOTALS } from "../../shared/pacing.js";
import { moodOfOneOut, tallySoFar, toneOf } from "../../shared/reveal.js";
import { player, table } from "../../shared/table.js";
import { stillInLine } from "../../shared/text/player-sentences.js";
import { verdictQuip } from "../../shared/text/quips.js";
import { tieLine, voidBallotsLine } from "../../shared/text/round-sentences.js";
import { about, t } from "../../shared/text/text.js";
import { h } from "../../shared/ui/dom.js";
import { fitted, nameTag } from "../../shared/ui/names.js";
import { headline, hint, roster } from "../blocks.js";
import { variants } from "../options/load.js";
import { callButton } from "../talk/calls.js";
import { reactionButtons, reactionsSoFar } from "../talk/reactions.js";

/** @import {Markup} from "../../shared/types.js" */
/** @import {Player, Result, View} from "../../shared/wire.js" */
/** @import {Scene} from "../types.js" */

/** @type {Scene} */
export const reveal = (view) => ({
  body: view.result && revealedSoFar(view, view.result),
  footer: [reactionButtons(view), callButton(view)],
  isVerdictOpen: true,
});

/** @type {(view: View, result: Result) => Markup} */
function revealedSoFar(view, result) {
  if (table.revealed === TOTALS) return [headline(t("suspense")), tally(view, result)];
  const line = verdictQuip(view, result);
  const tone = table.revealed === STAMP && toneOf(result);
  return [
    h("div.stack", { "data-tone": tone }, verdict(view, result)),
    line && h("p.quip", null, line),
    reactionsSoFar(view),
    table.revealed === STAMP && h("p.hint.still-in", null, stillInLine(view)),
    result.kind !== "guessed" && tally(view, result),
  ];
}

/** @type {(view: View, result: Result) => Markup} */
function tally(view, result) {
  const ballots = Object.values(result.votes).reduce((sum, votes) => sum + votes, 0);
  const counts = tallySoFar(view, result);
  // Sooner, the order would give the verdict away, or the rows would jump about.
  if (table.revealed === STAMP) counts.sort((a, b) => b.votes - a.votes);
  const rows = counts.map(({ player: each, votes, isLatest }) =>
    h(
      "li.tag",
      {
        key: each.id,
        "data-latest": isLatest && table.revealed === TOTALS,
        style: { "--share": `${(100 * votes) / ballots}%` },
      },
      nameTag(each, false),
      h("span.unseen", null, t("votes", { n: votes })),
      h("b.landed", { key: votes, "aria-hidden": true }, votes),
    ),
  );
  return rows.length > 0 && h("ul.roster.tally", null, rows);
}

/** @param {string} text */
const stamp = (text) =>
  h("div.stamp-place", null, table.revealed === STAMP && h("p.stamp.say", null, text));

/** @type {(view: View, result: Result) => NonNullable<Markup>} */
function verdict(view, result) {
  switch (result.kind) {
    case "voted_out":
    case "judged":
    case "avenged":
      return result.outs.map((id) =>
        unmasked(player(id), "is_out", view.twists && variants(view)?.whyOut(result, id)),
      );
    case "removed":
      return [
        result.outs.map((id) => unmasked(player(id), "has_left")),
        hint(voidBallotsLine(result)),
      ];
    case "tie":
      return [
        headline(t("tie")),
        hint(tieLine(view, result)),
        !Object.keys(result.votes).length && roster(result.tied.map(player)),
      ];
    case "second_tie":
      return [headline(t("nobody_out")), hint(t("second_tie"))];
    case "no_votes":
      return [headline(t(result.too_few ? "too_few_votes" : "nobody_out")), hint(t("new_round"))];
    case "guessed":
      if (!result.guess) return headline(t("no_guess"));
      return [
        headline(t("wrong_guess")),
        h("div.paper.hero", null, fitted(result.guess), stamp(t(toneOf(result)))),
      ];
  }
}

/** @type {(out: Player, sentence: string, why?: string) => Markup} */
const unmasked = (out, sentence, why) =>
  h(
    "div.paper.hero",
    { key: out.id, "data-role": table.revealed === STAMP && out.role },
    character(out, moodOfOneOut(out)),
    headline(about(sentence, out)),
    hint(why),
    stamp(t(`role.${out.role}`)),
  );
