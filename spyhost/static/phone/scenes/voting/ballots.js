// A secret vote.

import { findPlayer } from "../../../shared/table.js";
import { waitingFor } from "../../../shared/text/player-sentences.js";
import { secrecyLine } from "../../../shared/text/round-sentences.js";
import { about, t } from "../../../shared/text/text.js";
import { button } from "../../../shared/ui/buttons.js";
import { h } from "../../../shared/ui/dom.js";
import { headline, hint } from "../../blocks.js";
import { changeAction } from "../../moves/drafts.js";
import { forTheHolder } from "../../moves/holder.js";
import { pickPlayer } from "../../moves/pick-player.js";
import { awaitedHere } from "../../view.js";
import { ballotBox } from "../props.js";

/** @import {OwnSeat, View} from "../../../shared/wire.js" */
/** @import {Scene, Screen} from "../../types.js" */

/** @type {Scene} */
export function ballots(view) {
  const screen =
    forTheHolder(view, (seat) => ballot(view, seat), secrecyLine(view)) ?? waitingForOthers(view);
  return { ...screen, emoji: awaitedHere(view).length ? "🕵️❓" : "⏳" };
}

/** @type {Scene} */
function waitingForOthers(view) {
  const { shared, seats } = view.you;
  const voters = seats.filter((seat) => seat.can?.includes("vote"));
  const chosen = !shared && findPlayer(voters[0]?.vote);
  return {
    body: [
      ballotBox(),
      headline(t("voting")),
      chosen && h("p", null, about("you_voted", chosen)),
      hint(waitingFor()),
      voters.length > 0 && button(changeAction(view, voters, "change_vote")),
    ],
  };
}

/** @type {(view: View, seat: OwnSeat) => Screen} */
function ballot(view, seat) {
  const question = view.runoff ? "vote_runoff" : view.still_in?.spies ? "vote_now" : "vote_white";
  return pickPlayer(view, seat, "vote", t(question), view.match && secrecyLine(view));
}
