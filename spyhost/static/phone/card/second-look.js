// Another look at a word, on a shared phone. The whole table is told of it.

import { act } from "../../shared/moves.js";
import { isConnected } from "../../shared/net/link.js";
import { player, table } from "../../shared/table.js";
import { t } from "../../shared/text/text.js";
import { button } from "../../shared/ui/buttons.js";
import { explain, sheet } from "../../shared/ui/overlays.js";
import { askWhoHolds, holderOf, noticesHere } from "../moves/holder.js";
import { card, cardHolders } from "./card.js";
import { cover, gameId, isUncovered, latestSeat, uncover } from "./cover.js";

/** @import {Markup} from "../../shared/types.js" */
/** @import {OwnSeat, View} from "../../shared/wire.js" */

// After a slower answer than this, the phone may be in other hands.
const STILL_IN_HAND_MS = 2000;

/** @type {(view: View, yetToLook?: OwnSeat[]) => Markup} */
export function secondLook(view, yetToLook = []) {
  const seats = cardHolders(view).filter(
    (seat) => seat.can?.includes("look") && !yetToLook.includes(seat),
  );
  if (holderOf(view) || table.draft.sending) return null;
  return [
    seats.length > 0 &&
      button({ sign: view.pictures && "👀 ", label: t("look_again"), run: () => lookAgain(seats) }),
    noticesHere(view, "look", "looked_again"),
    noticesHere(view, "changed_vote", "votes_changed"),
    noticesHere(view, "changed_clue", "clues_changed"),
  ];
}

/** @param {OwnSeat[]} seats */
async function lookAgain(seats) {
  const game = gameId();
  const seat = await askWhoHolds(seats, "look_is_told");
  if (!seat) return;
  if (!isConnected()) return explain({ code: "offline" });
  const askedAt = performance.now();
  if (!(await act({ type: "look", seat: seat.id })) || gameId() !== game) return;
  if (performance.now() - askedAt > STILL_IN_HAND_MS) return explain({ code: "offline" });
  const { name } = player(seat.id);
  uncover(seat);
  // The sheet goes when the card is covered, so the next person finds nothing to tap.
  await sheet(
    () => name,
    () => isUncovered(seat) && latestSeat(seat)?.can?.includes("look") && card(seat),
  );
  cover();
}
