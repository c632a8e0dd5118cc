// A verdict, in three stages: the ballots are counted, whoever is out is named, and their role is stamped.

import { acceptGuessAction } from "../../controls/actions.js";
import { badge } from "../../shared/art/characters.js";
import { character } from "../../shared/art/portraits.js";
import { STAMP, TOTALS } from "../../shared/pacing.js";
import { playersWho } from "../../shared/players.js";
import { moodOfOneOut, tallySoFar, toneOf } from "../../shared/reveal.js";
import { player, table } from "../../shared/table.js";
import { verdictQuip } from "../../shared/text/quips.js";
import { tieLine, voidBallotsLine } from "../../shared/text/round-sentences.js";
import { t } from "../../shared/text/text.js";
import { reasonFor } from "../../shared/text/variant-sentences.js";
import { h } from "../../shared/ui/dom.js";
import { fitted, nameTag } from "../../shared/ui/names.js";
import { bars, featured, headline, portrait, subtitle, tiles } from "../parts/blocks.js";

/** @import {Markup} from "../../shared/types.js" */
/** @import {Guessed, Player, Result, View} from "../../shared/wire.js" */
/** @import {Content, Scene} from "../types.js" */

const MOST_FACES = 8;
const MOST_IN_A_LINE = 5;

/** @type {Scene} */
export const reveal = {
  draw,
  effect({ result }) {
    if (table.revealed === TOTALS) return !!table.frame.landed && "ballot";
    if (table.revealed < STAMP) return "drumroll";
    const tone = result && toneOf(result);
    return tone === "right" ? "caught" : tone;
  },
};

/** @type {(view: View) => Content} */
function draw(view) {
  const { result } = view;
  if (!result) return { body: null };
  if (table.revealed === TOTALS) return { body: tally(view, result) };
  const line = h("p.quip", null, verdictQuip(view, result) || "\u00a0");
  const paper = h("section.paper.verdict", null, verdict(view, result), line);
  // The count has just been shown, so the totals are repeated only when nobody is out.
  const showsTotals = !result.outs.length;
  return {
    body: h("div.centred-row.reveal", null, showsTotals && totals(result), paper),
    status: showsTotals
      ? table.revealed === STAMP && !view.timer && t("waiting_for_host")
      : voidBallotsLine(result) || totalsLine(result),
    others: [acceptGuessAction(view)],
  };
}

/** @type {(view: View, result: Result) => Markup} It is in seat order, so as not to give the leader away. */
function tally(view, result) {
  const suspects = tallySoFar(view, result).map(({ player: each, votes, isLatest }) =>
    h(
      "li.tag",
      { key: each.id, "data-awaited": isLatest },
      h("b.landed", { key: votes }, votes),
      portrait(each, votes ? "accused" : "idle"),
    ),
  );
  const all = Object.values(result.votes).reduce((sum, votes) => sum + votes, 0);
  const toCome = Array.from({ length: all - (table.frame.landed ?? 0) }, () => h("i.slip"));
  const parts = [
    headline(t("votes_are_in")),
    h("div.centred-row.uncounted", null, toCome),
    tiles(suspects),
  ];
  return h("section.stack.tally", null, parts);
}

/** @param {Result["votes"]} votes */
const mostVotedFirst = (votes) => Object.keys(votes).sort((a, b) => votes[b] - votes[a]);

/** @param {Result} result */
function totals({ votes, tied }) {
  const most = Math.max(...Object.values(votes));
  const ranked = mostVotedFirst(votes);
  /** @param {string} id */
  function row(id) {
    const style = { "--share": votes[id] / most || 0 };
    const props = { key: id, style, "data-leads": (votes[id] ?? most) === most };
    return h("li.tag", props, nameTag(player(id), false), h("b", null, votes[id]));
  }
  const ids = ranked.length ? ranked : tied;
  return ids.length > 0 && bars(t("totals"), ids.map(row));
}

/** @param {Result} result */
function totalsLine({ votes, kind }) {
  const most = mostVotedFirst(votes).slice(0, MOST_IN_A_LINE);
  if (kind === "guessed" || !most.length) return null;
  /** @param {string} id */
  const entry = (id) =>
    h("li", { key: id }, badge(player(id)), h("span.unseen", null, player(id).name), votes[id]);
  return h("ol.totals-line", { "aria-label": t("totals") }, most.map(entry));
}

/** @type {(players: Player[], mood: import("../../shared/art/portraits.js").Mood) => Markup} */
function faces(players, mood) {
  const all = players.map((each) => character(each, mood));
  return players.length <= MOST_FACES && h("div.faces", null, all);
}

/** @type {(text: string, role?: string) => Markup} */
function stamp(text, role) {
  const mark = table.revealed === STAMP && h("p.stamp.say", { "data-role": role }, text);
  return h("div.stamp-place", null, mark);
}

/** @type {(view: View, result: Result) => Markup[]} */
function verdict(view, result) {
  switch (result.kind) {
    case "voted_out":
    case "judged":
    case "avenged":
      return whoIsOut(result.outs.map(player), ({ id }) => reasonFor(result, id));
    case "removed":
      return whoIsOut(result.outs.map(player), () => t("left_the_game"));
    case "tie":
      return [
        faces(result.tied.map(player), "accused"),
        headline(t("tie")),
        subtitle(tieLine(view, result)),
        stamp(t(view.choice ? "twist.judge" : "runoff_stamp")),
      ];
    case "second_tie":
    case "no_votes":
      return [
        faces(playersWho("in"), table.revealed < STAMP ? "accused" : "arriving"),
        headline(t("nobody_out")),
        subtitle(t(result.kind === "no_votes" ? "new_round" : "second_tie")),
        stamp(t("no_verdict")),
      ];
    case "guessed":
      return lastGuess(result);
  }
}

/** @type {(outs: Player[], why: (player: Player) => string) => Markup[]} */
function whoIsOut(outs, why) {
  /** @param {Player} each */
  const label = (each) => h("p.label.say", null, why(each));
  /** @param {Player} each */
  const inFull = (each) => [
    label(each),
    h("h1.say", null, featured(each, moodOfOneOut(each))),
    stamp(t(`role.${each.role}`), each.role),
  ];
  const [first] = outs;
  if (outs.length === 1) return inFull(first);
  if (outs.length === 2) {
    const halves = outs.map((each) => h("div", { key: each.id }, inFull(each)));
    return [h("div.pair", null, halves)];
  }
  /** @param {Player} each */
  function tile(each) {
    const role = table.revealed === STAMP && t(`role.${each.role}`);
    const note = [why(each) !== why(first) && why(each), role].filter(Boolean).join(" · ");
    return h("li.tag.say", { key: each.id }, portrait(each, moodOfOneOut(each), note));
  }
  return [h("h1", null, label(first)), tiles(outs.map(tile))];
}

/** @type {(result: Guessed) => Markup[]} */
function lastGuess(result) {
  const { guess, guesser } = result;
  const tone = toneOf(result);
  const mood = table.revealed < STAMP ? "speaking" : tone === "right" ? "winning" : "accused";
  const face = faces([player(guesser)], mood);
  if (!guess) return [face, headline(t("no_guess"))];
  return [
    face,
    headline(t("wrong_guess")),
    h("p.guessed.say", { style: { "--letters": [...guess].length } }, fitted(guess)),
    stamp(t(tone)),
  ];
}
