// Everybody looks at their word.

import { move } from "../../shared/moves.js";
import { table, whileSame } from "../../shared/table.js";
import { waitingFor } from "../../shared/text/player-sentences.js";
import { t } from "../../shared/text/text.js";
import { h } from "../../shared/ui/dom.js";
import { confirm, toast } from "../../shared/ui/overlays.js";
import { headline, hint } from "../blocks.js";
import { card, cardHolders } from "../card/card.js";
import { cover, hasSeen, staysUncovered, uncover } from "../card/cover.js";
import { variants } from "../options/load.js";
import { awaitedHere, takesPart } from "../view.js";

/** @import {Action, Markup} from "../../shared/types.js" */
/** @import {OwnSeat, View} from "../../shared/wire.js" */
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

/** @param {View} view */
export const waitingForLooks = (view) => [
  headline(t(takesPart(view) ? "keep_secret" : "words_dealt")),
  hint(waitingFor()),
];

/** @type {(view: View, seat: OwnSeat, ready: Action, cancel?: Markup) => Screen} */
export function firstLook(view, seat, ready, cancel) {
  // Chosen by the set-up, not the role: anyone nearby can read it.
  const { spies, white } = view.setup;
  const advice = !white ? "spy" : spies ? "both" : "white";
  return {
    body: [
      headline(t("look_at_word")),
      h("p.warning.say", null, t("word_warning")),
      h("div.large", { key: seat.id }, card(seat)),
      !hasSeen(seat) && cancel,
      hint(t(`word_hint.${advice}`)),
    ],
    action: hasSeen(seat) ? ready : { label: t("show_word"), run: () => uncover(seat) },
    actionEmoji: hasSeen(seat) ? "👍" : "👀",
    otherAction: hasSeen(seat) && unknownWord(seat),
  };
}

/** @param {OwnSeat} seat Offered to every role: anyone nearby can see it. */
export const unknownWord = (seat) =>
  // A teacher who watches every group would never hear of it.
  !table.view?.classroom && { label: t("unknown_word"), run: () => askForNewWords(seat) };

/** @param {OwnSeat} seat This must not be loaded lazily, or the download would tell who asked. */
async function askForNewWords(seat) {
  const isInTime = whileSame(({ step }) => step);
  cover();
  const question = () => isInTime() && t("ask_for_new_words_question");
  if (!(await confirm(t("ask_for_new_words"), question))) return;
  const isNoted = await move({ type: "ask_for_new_words", seat: seat.id });
  // The next to hold a shared phone must not read it.
  if (isNoted && !table.view?.you.shared) toast(t("asked_for_new_words"));
}
