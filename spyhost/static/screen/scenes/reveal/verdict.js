// What stands in the searchlight: whoever is out, or why nobody is.

import { character } from "../../../shared/art/portraits.js";
import { STAMP } from "../../../shared/pacing.js";
import { playersWho } from "../../../shared/players.js";
import { moodOfOneOut } from "../../../shared/reveal.js";
import { player, table } from "../../../shared/table.js";
import { tieLine } from "../../../shared/text/round-sentences.js";
import { t } from "../../../shared/text/text.js";
import { reasonFor } from "../../../shared/text/variant-sentences.js";
import { h } from "../../../shared/ui/dom.js";
import { headline, saidInBoth } from "../../parts/blocks.js";
import { figure, lineUp } from "../suspects/line-up.js";
import { fittedDisplay } from "../../typeface/fitting.js";
import { stamp } from "./stamp.js";

/** @import {Mood} from "../../../shared/art/portraits.js" */
/** @import {Markup} from "../../../shared/types.js" */
/** @import {Guessed, Player, Result, View} from "../../../shared/wire.js" */

export const MOST_IN_FULL = 2;
export const MOST_TIED_NAMED = 4;
const MOST_FACES = 8;

/** @type {(view: View, result: Exclude<Result, Guessed>) => Markup[]} */
export function verdict(view, result) {
  switch (result.kind) {
    case "voted_out":
    case "judged":
    case "avenged":
      return whoIsOut(result.outs.map(player), ({ id }) => reasonFor(result, id));
    case "removed":
      return whoIsOut(result.outs.map(player), () => t("left_the_game"));
    case "tie":
      return [
        tied(result, "accused"),
        ruling(result, t("tie"), t(view.choice ? "twist.judge" : "runoff_stamp")),
      ];
    case "second_tie":
    case "no_votes":
      return [
        result.tied.length
          ? tied(result, moodOfTheSpared())
          : faces(playersWho("in"), moodOfTheSpared()),
        ruling(
          result,
          t(result.kind === "no_votes" && result.too_few ? "too_few_votes" : "nobody_out"),
          t("no_verdict"),
        ),
      ];
  }
}

/** @type {(result: Result, title: string, stamped: string) => Markup} */
const ruling = ({ tied }, title, stamped) =>
  h("div.ruling", { "data-low": tied.length > MOST_TIED_NAMED }, headline(title), stamp(stamped));

/** @type {(view: View, result: Result) => string|false} When nobody is out. */
export function whatFollows(view, result) {
  if (result.kind === "tie") return tieLine(view, result);
  return result.kind === "second_tie"
    ? t("second_tie")
    : result.kind === "no_votes" && t("new_round");
}

const moodOfTheSpared = () => (table.revealed < STAMP ? "accused" : "arriving");

/** @type {(result: Result, mood: Mood) => Markup} */
function tied({ tied: ids }, mood) {
  const players = ids.map(player);
  if (players.length > MOST_TIED_NAMED)
    return lineUp(players.map((each) => figure(each, { mood })));
  const all = players.map((each) =>
    h(
      "li",
      { key: each.id },
      character(each, mood),
      h("span.name-board", null, fittedDisplay(each.name)),
    ),
  );
  return h("ul.the-tied", { style: { "--across": players.length } }, all);
}

/** @type {(players: Player[], mood: Mood) => Markup} */
function faces(players, mood) {
  const all = players.map((each) => character(each, mood));
  return players.length <= MOST_FACES && h("div.verdict-faces", null, all);
}

/** @type {(outs: Player[], why: (player: Player) => string) => Markup[]} */
function whoIsOut(outs, why) {
  /** @param {Player} each */
  const label = (each) => saidInBoth("p.verdict-reason", why(each));
  /** @param {Player} each */
  const inFull = (each) =>
    h(
      "div.one-out",
      { key: each.id },
      label(each),
      character(each, moodOfOneOut(each)),
      h("h1.say", null, fittedDisplay(each.name)),
      stamp(t(`role.${each.role}`), each.role),
    );
  if (outs.length <= MOST_IN_FULL)
    return [h("div.all-out", { "data-outs": outs.length }, outs.map(inFull))];
  const [first] = outs;
  /** @param {Player} each */
  function inARow(each) {
    const role = table.revealed === STAMP && t(`role.${each.role}`);
    const note = [why(each) !== why(first) && why(each), role].filter(Boolean).join(" · ");
    return figure(each, { mood: moodOfOneOut(each), note, isSaid: true });
  }
  return [headline(why(first)), lineUp(outs.map(inARow))];
}
