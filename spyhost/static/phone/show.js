// The discussion, the verdicts and the end, with all the drama that the big screen gives them: a
// table may have none. Fetched once the words have been seen.

import { STAMP, TOTALS } from "../shared/beats.js";
import { h } from "../shared/dom.js";
import {
  counted,
  moodAtTheEnd,
  moodOfOneOut,
  quip,
  tallySoFar,
  toneOf,
  verdictQuip,
} from "../shared/drama.js";
import { fitted, nameTag } from "../shared/parts.js";
import { character } from "../shared/portraits.js";
import { discussionLine, sharedCluesLine, wordsDealt } from "../shared/late-sentences.js";
import { dealLine } from "../shared/sentences.js";
import { player, table } from "../shared/table.js";
import { about, t } from "../shared/text.js";
import { headline, hint, roster, takesPart } from "./blocks.js";
import { guessScreen } from "./guess.js";
import { typing, variants } from "./later.js";

/** @import {Markup, Screen} from "../shared/types.js" */
/** @import {Player, Result, View} from "../shared/wire.js" */

const MOST_ON_STAGE = 4;

export const guess = guessScreen;

/** @type {(view: View) => Screen} */
export function discussion(view) {
  const advice = hint(takesPart(view) ? discussionLine(view) : t("others_discuss"));
  const question = h("p.bubble", null, quip(view, "question"));
  const speakers = !view.clue_style && roster(view.order.map(player));
  return { body: [headline(t("discuss")), question, advice, speakers] };
}

/** @type {(view: View) => Screen} */
export function hands(view) {
  const { count } = table.beat;
  const points = takesPart(view) || view.you.host;
  const call = h("h1.call.say", { key: count }, count ?? t(points ? "point" : "voting"));
  return { body: [call, hint(takesPart(view) && !view.you.host && t("point_hint"))] };
}

/** @type {(view: View) => Screen} */
export function reveal(view) {
  const { result } = view;
  if (!result) return { body: null };
  if (table.stage === TOTALS) return { body: [headline(t("suspense")), tally(view, result)] };
  const line = verdictQuip(view, result);
  const tone = table.stage === STAMP && toneOf(result);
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
      { key: each.id, "data-latest": isLatest && table.stage === TOTALS },
      nameTag(each, false),
      h("span.unseen", null, t("votes", { n: votes })),
      h("b.landed", { key: votes, "aria-hidden": true }, votes),
    ),
  );
  return rows.length > 0 && h("ul.roster.tally", null, rows);
}

/** @param {string} text */
const stamp = (text) =>
  h("div.stamp-place", null, table.stage === STAMP && h("p.stamp.say", null, text));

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
      return result.outs.map((id) => unmasked(player(id), "has_left"));
    case "tie":
      return [
        headline(t("tie")),
        hint(view.choice ? about("judge_decides", player(`${view.judge}`)) : t("tie_hint")),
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
    { key: out.id, "data-role": table.stage === STAMP && out.role },
    character(out, moodOfOneOut(out)),
    headline(about(sentence, out)),
    hint(why),
    stamp(t(`role.${out.role}`)),
  );

/** @type {(view: View) => Screen} */
export function over(view) {
  const me = view.you.seats.length === 1 && player(view.you.seats[0].id);
  const onStage =
    me && me.role ? [me] : view.players.filter(({ won }) => won).slice(0, MOST_ON_STAGE);
  /** @param {Player} each */
  const note = ({ id, role, score = 0, gained }) => [
    `${t(role ? `role.${role}` : "new_player")} · ${t("points", { n: score })}`,
    gained && ` (+${gained})`,
    typing(view)?.cluesOf(view, id),
    variants(view)?.votesOf(view, id),
  ];
  const ranked = [...view.players].sort((a, b) => (b.score ?? 0) - (a.score ?? 0));
  const pair = wordsDealt(view).map(({ label, word }) =>
    h("div.paper.pad", null, h("small", null, label), fitted(word)),
  );
  const outcome = me &&
    me.role && [
      h("p.label.say", null, t(me.won ? "you_win" : "you_lose")),
      me.gained && h("b.gained", null, counted(me)),
    ];
  return {
    body: [
      h(
        "div.hero.finale",
        { "data-won": !me || !me.role || !!me.won },
        h(
          "div.row",
          null,
          onStage.map((each) => character(each, moodAtTheEnd(each))),
        ),
        h("h1.say", null, t(`winner.${view.winner}`)),
        outcome && h("div.row", null, outcome),
      ),
      view.winner && h("p.quip", null, quip(view, view.winner)),
      h("div.words", null, pair),
      hint(sharedCluesLine(view)),
      variants(view)?.podium(view),
      roster(ranked, note),
      !view.you.host && [h("b", null, dealLine(view)), hint(t("host_starts"))],
    ],
  };
}
