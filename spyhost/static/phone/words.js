// The first look at the word.

import { h } from "../shared/ui/dom.js";
import { confirm, toast } from "../shared/ui/overlays.js";
import { waitingFor } from "../shared/text/player-sentences.js";
import { move } from "../shared/moves.js";
import { table, whileSame } from "../shared/table.js";
import { t } from "../shared/text/text.js";
import { awaitedHere, headline, hint, takesPart } from "./blocks.js";
import { card, cardHolders, cover, hasSeen, staysUncovered, uncover } from "./card.js";

/** @import {Action, Markup, Screen} from "../shared/types.js" */
/** @import {OwnSeat, View} from "../shared/wire.js" */

/** @type {(view: View) => Screen} On a phone that is not shared. */
export function words(view) {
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

/** @type {(view: View, seat: OwnSeat, ready: Action, wayBack?: Markup) => Screen} */
export function firstLook(view, seat, ready, wayBack) {
  // Chosen by the set-up, not the role: anyone nearby can read it.
  const { spies, white } = view.setup;
  const advice = !white ? "spy" : spies ? "both" : "white";
  return {
    body: [
      headline(t("look_at_word")),
      h("p.warning.say", null, t("word_warning")),
      h("div.large", { key: seat.id }, card(seat)),
      !hasSeen(seat) && wayBack,
      hint(t(`word_hint.${advice}`)),
    ],
    action: hasSeen(seat) ? ready : { label: t("show_word"), run: () => uncover(seat) },
    otherAction: hasSeen(seat) && unknownWord(seat),
  };
}

/** @param {OwnSeat} seat Offered to every role: anyone nearby can see it. */
export const unknownWord = (seat) => ({
  label: t("unknown_word"),
  run: () => askForNewWords(seat),
});

/** @param {OwnSeat} seat It is in no later part, whose download would tell who asked. */
async function askForNewWords(seat) {
  const isInTime = whileSame(({ step }) => step);
  cover();
  const question = () => isInTime() && t("ask_for_new_words_question");
  if (!(await confirm(t("ask_for_new_words"), question))) return;
  const isNoted = await move({ type: "ask_for_new_words", seat: seat.id });
  // The next to hold a shared phone must not read it.
  if (isNoted && !table.view?.you.shared) toast(t("asked_for_new_words"));
}
