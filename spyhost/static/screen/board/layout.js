// The big screen where clues are typed: from the first clue to the vote, the board is its centre.

import { handsAction, handsChoice, moreCluesAction } from "../../controls/actions.js";
import { h } from "../../shared/ui/dom.js";
import { quip } from "../../shared/text/quips.js";
import { sheet } from "../../shared/ui/overlays.js";
import { button, closingButtons } from "../../shared/ui/buttons.js";
import { nameTag } from "../../shared/ui/names.js";
import { namesOf, waitingFor } from "../../shared/text/player-sentences.js";
import { player, table, whileSame } from "../../shared/table.js";
import { about, t } from "../../shared/text/text.js";
import { ghostsVote } from "../parts/blocks.js";
import { board } from "./board.js";
import { bubbles, fitsInBubbles } from "./bubbles.js";
import { turnTheChartAction } from "./chart.js";

/** @import {Scene} from "../../shared/types.js" */
/** @import {View} from "../../shared/wire.js" */

const TIED_EMS = 24;

/** @type {(view: View) => Scene} */
export function aroundTheBoard(view) {
  const [title, status] = wording(view);
  const countsHands = view.you.controls?.can.includes("hands");
  const inBubbles = fitsInBubbles(view);
  const latest = view.speaker && view.board?.slice(-1)[0];
  return {
    body: [
      h(
        "div.bar.over-board",
        null,
        h("h1.say", null, view.runoff && h("span.label", null, t("runoff_stamp")), title),
        !inBubbles && button(turnTheChartAction()),
      ),
      latest && h("p.unseen.say", null, `${player(latest.player).name}: ${latest.text}`),
      inBubbles ? bubbles(view) : board(view),
    ],
    status,
    others: [moreCluesAction(view)],
    action: countsHands ? { label: t("count_hands"), run: () => countHands(view) } : undefined,
  };
}

/** @type {(view: View) => [title: string, status: import("../../shared/types.js").Markup]} */
function wording(view) {
  // In a run-off only the tied give clues, so they are the round's order.
  const tied = (view.phase === "vote" ? view.candidates : view.order).map(player);
  const sentence = view.phase === "vote" ? "between" : "runoff_among";
  const among = view.runoff && h("small", null, t(sentence, { names: namesOf(tied, TIED_EMS) }));
  if (view.speaker) return [about("is_typing", player(view.speaker)), among || t("type_on_phone")];
  if (view.awaits === "clues") return [t("type_together"), [waitingFor(), among]];
  if (view.awaits === "discussion")
    return [t("discuss"), among || h("span.prompting", null, quip(view, "question"))];
  if (view.awaits === "hands")
    return [`${table.frame.count ?? t("point")}`, among || t("point_hint")];
  return [t(ghostsVote(view) ? "ghosts_vote" : "vote_on_phones"), [waitingFor(), among]];
}

/** @param {View} view */
function countHands({ candidates }) {
  const isSameVote = whileSame((now) => now.step);
  /** @param {string} id */
  const choice = (id) => h("button.tag", handsChoice(id), nameTag(player(id), false));
  sheet(
    () => t("hands_hint"),
    (close) =>
      isSameVote() && [
        h("div.columns", null, candidates.map(choice)),
        closingButtons([handsAction()], close),
      ],
  );
}
