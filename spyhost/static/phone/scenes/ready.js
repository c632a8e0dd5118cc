// Everybody looks at their word.

import { move } from "../../shared/moves.js";
import { t } from "../../shared/text/text.js";
import { card, cardHolders } from "../card/card.js";
import { cover, staysUncovered } from "../card/cover.js";
import { firstLook, unknownWord, waitingForLooks } from "../card/first-look.js";
import { variants } from "../options/load-variants.js";
import { awaitedHere, takesPart } from "../view.js";

/** @import {View} from "../../shared/wire.js" */
/** @import {Scene, Screen} from "../types.js" */

/** @type {Scene} On a phone that is not shared. */
export const ready = (view) => whileLooking(view, ownCard(view));

/** @type {(view: View, screen: Screen) => Screen} Adds what is the same on a shared phone. */
export const whileLooking = (view, screen) => ({
  ...screen,
  aside: variants(view)?.twistNotes(view),
  hasOwnCard: true,
  emoji: !awaitedHere(view).length && "🤫",
});

/** @type {Scene} */
function ownCard(view) {
  const [seat] = view.you.seats;
  if (!awaitedHere(view).length) {
    return {
      body: [waitingForLooks(view), cardHolders(view).map(card)],
      otherAction: takesPart(view) && unknownWord(seat),
    };
  }
  function run() {
    move({ type: "ready", seat: seat.id });
    if (!staysUncovered()) cover();
  }
  return firstLook(view, seat, { label: t("got_it"), run });
}
