// A verdict, in three stages: the totals, who it is, and the stamp.

import { acceptGuessAction } from "../controls/actions.js";
import { h } from "../shared/dom.js";
import { fitted, nameTag } from "../shared/parts.js";
import { player, STAMP, table, WHO } from "../shared/table.js";
import { about, t } from "../shared/text.js";
import { reasonFor } from "../shared/ways.js";
import { barsFor, headline, star, subtitle, tiles, waitingForTheHost } from "./blocks.js";

/** @import {Markup, Scene} from "../shared/types.js" */
/** @import {Guessed, Player, Result, View} from "../shared/wire.js" */

/** @type {(view: View) => Scene} */
export function reveal(view) {
  const { result } = view;
  if (!result) return { body: null };
  const paper = h(
    "section.paper.verdict",
    null,
    table.stage < WHO ? headline(t("votes_are_in")) : verdict(view, result),
  );
  return {
    body: h("div.reveal", null, result.kind !== "guessed" && totals(result), paper),
    status: table.stage === STAMP && waitingForTheHost(view),
    others: [acceptGuessAction(view)],
  };
}

/** @param {Result} result */
function totals({ votes, tied, outs }) {
  const most = Math.max(...Object.values(votes));
  const ranked = Object.keys(votes).sort((a, b) => votes[b] - votes[a]);
  const ids = ranked.length ? ranked : tied;
  /** @param {string} id */
  function row(id) {
    const style = { "--share": votes[id] / most || 0 };
    const leads = table.stage >= WHO && ((votes[id] ?? most) === most || outs.includes(id));
    const props = { key: id, style, "data-leads": leads };
    return h("li.tag", props, nameTag(player(id), false), h("b", null, votes[id]));
  }
  return ids.length > 0 && barsFor(t("totals"), ids.map(row));
}

/** @param {string} text */
const stamp = (text) =>
  h("div.stamp-place", null, table.stage === STAMP && h("p.stamp.say", null, text));

/** @type {(view: View, result: Result) => Markup[]} */
function verdict(view, result) {
  switch (result.kind) {
    case "voted_out":
    case "judged":
    case "avenged":
      return unmasked(result.outs.map(player), ({ id }) => reasonFor(result, id));
    case "removed":
      return unmasked(result.outs.map(player), () => t("left_the_game"));
    case "tie":
      if (view.choice && view.judge) {
        const whoDecides = about("judge_decides", player(view.judge));
        return [headline(t("tie")), subtitle(whoDecides), stamp(t("twist.judge"))];
      }
      return [headline(t("tie")), subtitle(t("tie_hint")), stamp(t("runoff_stamp"))];
    case "second_tie":
      return [headline(t("nobody_out")), subtitle(t("second_tie")), stamp(t("no_verdict"))];
    case "no_votes":
      return [headline(t("nobody_out")), subtitle(t("new_round")), stamp(t("no_verdict"))];
    case "guessed":
      return wrongGuess(result);
  }
}

/** @type {(outs: Player[], why: (player: Player) => string) => Markup[]} */
function unmasked(outs, why) {
  const [first] = outs;
  /** @param {Player} each */
  const label = (each) => h("p.label.say", null, why(each));
  /** @param {Player} each */
  const roleOf = (each) => t(`role.${each.role}`);
  if (outs.length === 1)
    return [label(first), h("h1.say", null, star(first)), stamp(roleOf(first))];
  if (outs.length === 2) {
    /** @param {Player} each */
    const half = (each) =>
      h("div", { key: each.id }, label(each), h("h1.say", null, star(each)), stamp(roleOf(each)));
    return [h("div.pair", null, outs.map(half))];
  }
  /** @param {Player} each */
  function tag(each) {
    const notes = [why(each) !== why(first) && why(each), table.stage === STAMP && roleOf(each)];
    return h("li.tag.say", { key: each.id }, nameTag(each, notes.filter(Boolean).join(" · ")));
  }
  return [h("h1", null, label(first)), tiles(outs.map(tag))];
}

/** @type {(result: Guessed) => Markup[]} */
function wrongGuess({ guess }) {
  if (!guess) return [headline(t("no_guess"))];
  return [
    headline(t("wrong_guess")),
    h("p.guessed", null, fitted(guess)),
    h("p.stamp", null, t("wrong")),
  ];
}
