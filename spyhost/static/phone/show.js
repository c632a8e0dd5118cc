// A game from the discussion on, with all the drama that the big screen gives it: a table may have
// none. Fetched once the word has been seen, or at once by a phone that is shared.

import { STAMP, TOTALS } from "../shared/pacing.js";
import { h } from "../shared/ui/dom.js";
import { moodOfOneOut, tallySoFar, toneOf } from "../shared/reveal.js";
import { quip, verdictQuip } from "../shared/text/quips.js";
import { discussionLine, tieLine, voidBallotsLine } from "../shared/text/round-sentences.js";
import { fitted, nameTag } from "../shared/ui/names.js";
import { character } from "../shared/art/portraits.js";
import { stayAwake } from "../shared/ui/stay-awake.js";
import { isStopped, player, table } from "../shared/table.js";
import { about, t } from "../shared/text/text.js";
import { ballots } from "./ballot.js";
import { headline, hint, roster, takesPart } from "./blocks.js";
import { endScreen } from "./ending.js";
import { guessScreen } from "./guess.js";
import { variants } from "./lazy.js";
import { firstLooks, secondLook } from "./shared-card.js";
import { standingNote } from "./standing.js";

/** @import {Markup, Screen} from "../shared/types.js" */
/** @import {Player, Result, View} from "../shared/wire.js" */

export const guess = guessScreen;
export const over = endScreen;
export const sharedWords = firstLooks;
export const wordAtHand = secondLook;
export const standing = standingNote;

/** @type {(view: View) => Screen} */
export const vote = (view) => (view.awaits === "ballots" ? ballots(view) : hands(view));

/** @type {(view: View) => Screen} */
export const choice = (view) => variants(view)?.choice(view) ?? { body: null };

document.addEventListener("drawn", () => {
  const { view } = table;
  stayAwake(!!view?.you.seats.length && view.awaits !== "deal" && !isStopped());
});

/** @type {(view: View) => Screen} */
export function discussion(view) {
  const advice = hint(takesPart(view) ? discussionLine(view) : t("others_discuss"));
  const question = h("p.bubble", null, quip(view, "question"));
  const speakers = !view.clue_style && roster(view.order.map(player));
  return { body: [headline(t("discuss")), question, advice, speakers] };
}

/** @type {(view: View) => Screen} */
function hands(view) {
  const { count } = table.frame;
  const points = takesPart(view) || view.you.host;
  const call = h("h1.call.say", { key: count }, count ?? t(points ? "point" : "voting"));
  return { body: [call, hint(takesPart(view) && !view.you.host && t("point_hint"))] };
}

/** @type {(view: View) => Screen} */
export function reveal(view) {
  const { result } = view;
  if (!result) return { body: null };
  if (table.revealed === TOTALS) return { body: [headline(t("suspense")), tally(view, result)] };
  const line = verdictQuip(view, result);
  const tone = table.revealed === STAMP && toneOf(result);
  return {
    body: [
      h("div.stack", { "data-tone": tone }, verdict(view, result)),
      line && h("p.quip", null, line),
      result.kind !== "guessed" && tally(view, result),
    ],
  };
}

/** @type {(view: View, result: Result) => Markup} */
function tally(view, result) {
  const rows = tallySoFar(view, result).map(({ player: each, votes, isLatest }) =>
    h(
      "li.tag",
      { key: each.id, "data-latest": isLatest && table.revealed === TOTALS },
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
      return [headline(t("nobody_out")), hint(t("new_round"))];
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
