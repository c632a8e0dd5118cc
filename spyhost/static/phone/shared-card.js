// The words on a shared phone: everybody's first look, and a second one.

import { isConnected } from "../shared/net/link.js";
import { explain, sheet } from "../shared/ui/overlays.js";
import { button } from "../shared/ui/buttons.js";
import { act } from "../shared/moves.js";
import { player, table } from "../shared/table.js";
import { about, t } from "../shared/text/text.js";
import { awaitedHere, headline } from "./blocks.js";
import { card, cardHolders, cover, gameId, hasSeen, isUncovered, latest, uncover } from "./card.js";
import {
  forTheHolder,
  handTo,
  holderOf,
  holderTag,
  moveAsHolder,
  noticesHere,
  whoIsIt,
} from "./holder.js";
import { firstLook, unknownWord, waitingForLooks } from "./words.js";

/** @import {Action, Screen} from "../shared/types.js" */
/** @import {OwnSeat, View} from "../shared/wire.js" */

const STILL_IN_HAND_MS = 2000;

/** @type {(view: View) => Screen} */
export function firstLooks(view) {
  // Once hidden, the card is gone: the phone may be passed on before the button is pressed.
  const looked = awaitedHere(view).find((seat) => hasSeen(seat) && !isUncovered(seat));
  if (looked && !table.draft.sending) {
    table.draft.holder = undefined;
    const body = [headline(about("has_seen", player(looked.id))), secondLook(view)];
    return { body, action: passOn(looked), otherAction: unknownWord(looked) };
  }
  /** @param {OwnSeat} seat */
  function privately(seat) {
    const look = firstLook(
      view,
      seat,
      passOn(seat),
      button({ label: t("cancel"), run: () => handTo() }, ".link"),
    );
    return { ...look, body: [holderTag(view, seat, t("top_secret")), look.body] };
  }
  const screen = forTheHolder(view, privately, t("word_hint.any"));
  return { ...screen, body: [screen?.body ?? waitingForLooks(view), secondLook(view)] };
}

/** @type {(seat: OwnSeat) => Action} */
const passOn = (seat) => ({
  label: t("pass_on"),
  run() {
    moveAsHolder({ type: "ready", seat: seat.id });
    cover();
  },
});

/** @param {View} view */
export function secondLook(view) {
  const { awaited = [], awaits } = view;
  /** @param {OwnSeat} seat */
  const isYetToLook = (seat) => awaits === "ready" && awaited.includes(seat.id) && !hasSeen(seat);
  const seats = cardHolders(view).filter(
    (seat) => seat.can?.includes("look") && !isYetToLook(seat),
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
  const seat = await whoIsIt(seats, "look_is_told");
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
    () => isUncovered(seat) && latest(seat)?.can?.includes("look") && card(seat),
  );
  cover();
}
