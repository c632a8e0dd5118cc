// Naming somebody in private: a ballot, a hunch or a choice.

import { h } from "../shared/ui/dom.js";
import { button } from "../shared/ui/buttons.js";
import { nameTag } from "../shared/ui/names.js";
import { secrecyLine } from "../shared/text/round-sentences.js";
import { waitingFor } from "../shared/text/player-sentences.js";
import { draft, findPlayer, player, table } from "../shared/table.js";
import { about, t } from "../shared/text/text.js";
import { headline, hint } from "./blocks.js";
import { cancelLink, changeAction, forgetDraft, keepDraft } from "./drafts.js";
import { forTheHolder, holderTag, moveAsHolder } from "./holder.js";
import { typing, variants } from "./lazy.js";

/** @import {Screen} from "../shared/types.js" */
/** @import {OwnSeat, View} from "../shared/wire.js" */

/** @type {(view: View) => Screen} */
export function ballots(view) {
  const hunch = variants(view)?.hunchScreen(view);
  const screen = hunch ?? forTheHolder(view, (seat) => ballot(view, seat), secrecyLine(view));
  if (screen) return screen;
  const { shared, seats } = view.you;
  const voters = seats.filter((seat) => seat.can?.includes("vote"));
  const chosen = !shared && findPlayer(voters[0]?.vote);
  return {
    body: [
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
  return nameSomeone(view, seat, "vote", t(question), view.match && secrecyLine(view));
}

/**
 * A ballot, a hunch or a choice: mark a name, then send it.
 * @param {View} view
 * @param {OwnSeat} seat
 * @param {"vote"|"hunch"|"choose"} type
 * @param {string} question
 * @param {string} [advice]
 * @returns {Screen}
 */
export function nameSomeone(view, seat, type, question, advice) {
  const picked = seat.targets?.map(player).find(({ id }) => id === table.draft.pick);
  /** @param {string} id */
  function choice(id) {
    const props = {
      key: id,
      "aria-pressed": id === picked?.id,
      onclick() {
        keepDraft(seat.id, id);
        draft({ pick: id });
      },
    };
    return h("button.tag", props, nameTag(player(id), typing(view)?.cluesOf(view, id) ?? false));
  }
  /** @param {string} target */
  async function send(target) {
    if (await moveAsHolder({ type, seat: seat.id, target })) forgetDraft(seat.id);
  }
  return {
    body: [
      holderTag(view, seat, t(`your_${type}`)),
      headline(question),
      type === "vote" && hint(advice),
      h("div.roster", { key: seat.id }, seat.targets?.map(choice)),
      type !== "vote" && hint(advice),
      cancelLink(seat),
    ],
    listed: seat.targets,
    action: {
      label: picked ? about(`${type}_for`, picked) : t("pick_one"),
      run: picked && (() => send(picked.id)),
    },
  };
}
