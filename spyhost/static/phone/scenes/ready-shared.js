// A shared phone goes round, and everybody looks at their word.

import { player, table } from "../../shared/table.js";
import { about, t } from "../../shared/text/text.js";
import { headline, link } from "../blocks.js";
import { cover, hasSeen, isUncovered } from "../card/cover.js";
import { secondLook } from "../card/second-look.js";
import { forTheHolder, handTo, holderTag, moveAsHolder } from "../moves/holder.js";
import { awaitedHere } from "../view.js";
import { firstLook, unknownWord, waitingForLooks, whileLooking } from "./ready.js";

/** @import {Action} from "../../shared/types.js" */
/** @import {OwnSeat} from "../../shared/wire.js" */
/** @import {Scene} from "../types.js" */

/** @type {Scene} */
export const readyShared = (view) => whileLooking(view, cardsInTurn(view));

/** @type {Scene} */
function cardsInTurn(view) {
  const yetToLook = awaitedHere(view).filter((seat) => !hasSeen(seat));
  // Once hidden, the card is gone: the phone may be passed on before the button is pressed.
  const looked = awaitedHere(view).find((seat) => hasSeen(seat) && !isUncovered(seat));
  if (looked && !table.draft.sending) {
    table.draft.holder = undefined;
    const body = [headline(about("has_seen", player(looked.id))), secondLook(view, yetToLook)];
    return { body, action: passOn(looked), actionEmoji: "👍", otherAction: unknownWord(looked) };
  }
  /** @param {OwnSeat} seat */
  function privately(seat) {
    const cancel = link("cancel", () => handTo());
    const look = firstLook(view, seat, passOn(seat), cancel);
    return { ...look, body: [holderTag(view, seat, t("top_secret")), look.body] };
  }
  const screen = forTheHolder(view, privately, t("word_hint.any"));
  return { ...screen, body: [screen?.body ?? waitingForLooks(view), secondLook(view, yetToLook)] };
}

/** @type {(seat: OwnSeat) => Action} */
const passOn = (seat) => ({
  label: t("pass_on"),
  run() {
    moveAsHolder({ type: "ready", seat: seat.id });
    cover();
  },
});
