// The private moves: seeing the word, and naming someone.

import { h } from "../shared/dom.js";
import { button, nameTag } from "../shared/parts.js";
import { secrecyLine, waitingFor } from "../shared/sentences.js";
import { draft, findPlayer, player, table } from "../shared/table.js";
import { about, t } from "../shared/text.js";
import { headline, hint, takesPart } from "./blocks.js";
import { card, cover, hasSeen, isUncovered, staysUncovered, uncover, wordAtHand } from "./card.js";
import { awaitedHere, forTheHolder, handTo, holderTag, moveAsHolder, whoIsIt } from "./holder.js";
import { openFromMenu, typing, variants } from "./later.js";

/** @import {Screen} from "../shared/types.js" */
/** @import {OwnSeat, View} from "../shared/wire.js" */

/** @type {(view: View) => Screen} */
export function words(view) {
  const { shared } = view.you;
  // Once hidden, a shared card is gone: the phone may be passed on before the button is pressed.
  const looked = shared && awaitedHere(view).find((seat) => hasSeen(seat) && !isUncovered(seat));
  if (looked && !table.draft.sending) {
    table.draft.holder = undefined;
    const body = [headline(about("has_seen", player(looked.id))), wordAtHand(view), unknownWord()];
    return { body, action: readyAction(view, looked) };
  }
  const screen = forTheHolder(view, (seat) => firstLook(view, seat), t("word_hint.any"));
  if (screen && !shared) return screen;
  const waiting = [
    headline(t(takesPart(view) ? "keep_secret" : "words_dealt")),
    hint(waitingFor()),
  ];
  const mayAsk = !shared && takesPart(view);
  return { ...screen, body: [screen?.body ?? waiting, wordAtHand(view), mayAsk && unknownWord()] };
}

/** @type {(view: View, seat: OwnSeat) => Screen} */
function firstLook(view, seat) {
  // Chosen by the set-up, not the role: anyone nearby can read it.
  const { spies, white } = view.setup;
  const advice = !white ? "spy" : spies ? "both" : "white";
  const show = { label: t("show_word"), run: () => uncover(seat) };
  return {
    body: [
      holderTag(view, seat, t("top_secret")),
      headline(t("look_at_word")),
      h("div.large", { key: seat.id }, card(seat)),
      hasSeen(seat) ? unknownWord() : view.you.shared && notMe(),
      hint(t(`word_hint.${advice}`)),
    ],
    action: hasSeen(seat) ? readyAction(view, seat) : show,
  };
}

/** @type {(view: View, seat: OwnSeat) => Screen["action"]} */
const readyAction = (view, seat) => ({
  label: t(view.you.shared ? "pass_on" : "got_it"),
  run() {
    moveAsHolder({ type: "ready", seat: seat.id });
    if (!staysUncovered()) cover();
  },
});

// Offered to every role: anyone nearby can see it.
const unknownWord = () =>
  button({ label: t("unknown_word"), run: () => openFromMenu("askForNewWords") }, ".link");

const notMe = () => button({ label: t("cancel"), run: () => handTo() }, ".link");

/** @type {(view: View) => Screen} */
export function ballots(view) {
  const hunch = variants(view)?.hunchScreen(view);
  const screen = hunch ?? forTheHolder(view, (seat) => ballot(view, seat), secrecyLine(view));
  if (screen) return screen;
  const { shared, seats } = view.you;
  const voters = seats.filter((seat) => seat.can?.includes("vote"));
  const chosen = !shared && findPlayer(voters[0]?.vote);
  const change = async () => handTo(shared ? await whoIsIt(voters) : voters[0]);
  return {
    body: [
      headline(t("voting")),
      chosen && h("p", null, about("you_voted", chosen)),
      hint(waitingFor()),
      voters.length > 0 && button({ label: t("change_vote"), run: change }),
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
      onclick: () => draft({ pick: id }),
    };
    return h("button.tag", props, nameTag(player(id), typing(view)?.cluesOf(view, id) ?? false));
  }
  return {
    body: [
      holderTag(view, seat, t(`your_${type}`)),
      headline(question),
      type === "vote" && hint(advice),
      h("div.roster", { key: seat.id }, seat.targets?.map(choice)),
      type !== "vote" && hint(advice),
      table.draft.holder && notMe(),
    ],
    listed: seat.targets,
    action: {
      label: picked ? about(`${type}_for`, picked) : t("pick_one"),
      run: picked && (() => moveAsHolder({ type, seat: seat.id, target: picked.id })),
    },
  };
}
