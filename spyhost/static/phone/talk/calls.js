// Calling the vote, or asking to move on. Either happens once enough people have asked.

import { move } from "../../shared/moves.js";
import { STAMP } from "../../shared/pacing.js";
import { awaited, findPlayer, table } from "../../shared/table.js";
import { callsSoFar, movingOnWill } from "../../shared/talk.js";
import { namesOf } from "../../shared/text/player-sentences.js";
import { t } from "../../shared/text/text.js";
import { h } from "../../shared/ui/dom.js";
import { seatsThatCan, whoIsIt } from "./seats.js";

/** @import {Markup} from "../../shared/types.js" */
/** @import {View} from "../../shared/wire.js" */

const LABELS = {
  open_vote: "ask_for_the_vote",
  continue: "continue",
  show_podium: "show_podium",
  deal: "start_next_game",
};

/** @param {string} id */
const isAsking = (id) => !!(findPlayer(id)?.calls_vote || findPlayer(id)?.moves_on);

/** @param {View} view What is asked for, and how far that has got. */
export function callInWords(view) {
  const { asking, needed } = callsSoFar(view);
  const names = namesOf(awaited());
  return [
    names ? t("go_on_without", { names }) : t(LABELS[movingOnWill(view)]),
    t("asked_so_far", { n: Math.max(0, needed - asking.length) }),
  ];
}

/** @type {(view: View) => Markup} It is never the red button, because nobody has to press it. */
export function callButton(view) {
  const { asking, needed } = callsSoFar(view);
  // A phone that has the controls and every seat has nobody to ask.
  const decidesAlone = view.you.host && view.you.seats.length === view.players.length;
  if (!needed || table.revealed !== STAMP || decidesAlone) return null;
  const [label, count] = callInWords(view);
  const type = seatsThatCan(view, "call_vote").length ? "call_vote" : "move_on";
  const seats = seatsThatCan(view, type);
  if (!seats.length) return asking.length > 0 && h("p.hint.calls", null, `${label} · ${count}`);
  async function onclick() {
    const seat = await whoIsIt(seats, () => t("who_asks", { what: label }), isAsking);
    if (seat) move({ type, seat, on: !isAsking(seat) });
  }
  const props = {
    "aria-pressed": seats.every(({ id }) => isAsking(id)),
    "data-meaning": `${view.step} ${label}`,
    style: { "--share": `${Math.min(100, (100 * asking.length) / needed)}%` },
    onclick,
  };
  return h("button.calls", props, h("span", null, label), h("small", null, count));
}
