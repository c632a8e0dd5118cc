// What the host can do to a game, from the big screen or from a phone with the controls.

import { STAMP } from "../shared/pacing.js";
import { h } from "../shared/ui/dom.js";
import { confirm } from "../shared/ui/overlays.js";
import { button } from "../shared/ui/buttons.js";
import { connectionBanner } from "../shared/ui/status.js";
import { namesOf } from "../shared/text/player-sentences.js";
import { act, move } from "../shared/moves.js";
import { awaited, draft, player, table, whileSame } from "../shared/table.js";
import { about, t } from "../shared/text/text.js";

/** @import {Action, Maybe, Move, Props} from "../shared/types.js" */
/** @import {HostCan, View} from "../shared/wire.js" */

const QUESTION_EMS = 60;

/** @type {(view: View, message: HostCan) => boolean} */
const can = (view, message) => !!view.you.controls?.can.includes(message);

/** @type {(label: string, message?: Move) => Action} */
const atOnce = (label, message = { type: "next" }) => ({
  label: t(label),
  run: () => move(message),
});

/**
 * @param {string} label
 * @param {() => string} question
 * @param {Move} [message]
 * @param {(view: View) => unknown} [meantFor] The question goes when this changes.
 * @returns {Action}
 */
function askFirst(label, question, message = { type: "next" }, meantFor = (view) => view.step) {
  async function run() {
    const isMeant = whileSame(meantFor);
    if (await confirm(t(label), () => isMeant() && question())) move(message);
  }
  return { label: t(label), run };
}

/** @param {string} label Moving on without people asks first, and names them. */
const withoutTheAwaited = (label) =>
  askFirst(label, () =>
    t(`${label}_question`, { names: namesOf(awaited(), QUESTION_EMS), n: awaited().length }),
  );

/** @type {(view: View) => Action} */
function dealAction(view) {
  const { starts_a_match: startsAMatch, settings } = view.you.controls ?? {};
  // The match has been shortened to as many games as it has played, or fewer.
  if (startsAMatch && can(view, "end_match"))
    return askFirst("new_match", () => t("new_match_question"), { type: "deal" });
  const again = startsAMatch ? "new_match" : settings?.match ? "next_game_of_match" : "play_again";
  return atOnce(view.winner ? again : "start", { type: "deal" });
}

/** @type {(view: View) => Action} The one next thing. */
export function nextAction(view) {
  const next = view.you.controls?.next;
  switch (next) {
    case undefined:
    case "to_lobby": {
      const deal = dealAction(view);
      return can(view, "deal") ? deal : { label: deal.label };
    }
    case "next_speaker":
      return view.clue_style ? withoutTheAwaited("skip_clue") : atOnce(next);
    case "open_vote":
      return atOnce(next);
    case "start_clues":
    case "show_clues":
    case "skip_choice":
    case "skip_guess":
      return withoutTheAwaited(next);
    case "close_vote":
      return can(view, "hands") ? handsAction() : withoutTheAwaited(next);
    case "continue":
      return table.revealed < STAMP || table.frame.heldView ? { label: t(next) } : atOnce(next);
  }
}

/** @type {(view: View) => Maybe<Action>[]} The rest, which depends on the phase. */
export function gameActions(view) {
  if (!can(view, "abandon")) return [endMatchAction(view)];
  if (view.winner) return [endMatchAction(view), atOnce("to_lobby")];
  /** @param {View} now Throwing a game away is meant for any step of it. */
  const game = (now) => [now.game, now.awaits === "deal"];
  return [
    pauseAction(view),
    can(view, "deal") &&
      askFirst("new_words", () => t("new_words_question"), { type: "deal" }, game),
    askFirst("end_game", () => t("end_game_question"), { type: "abandon" }, game),
  ];
}

/** @type {(view: View) => Maybe<Action>} */
export const endMatchAction = (view) =>
  can(view, "end_match") &&
  askFirst("end_match", () => t("end_match_question"), { type: "end_match" });

/** @type {(view: View) => Maybe<Action>} */
export const pauseAction = ({ timer }) =>
  timer &&
  !timer.held && {
    label: t(timer.paused ? "resume" : "pause"),
    run: () => act({ type: "pause", paused: !timer.paused }),
  };

/** @type {(view: View) => Maybe<Action>} */
export const moreCluesAction = (view) =>
  can(view, "more_clues") && atOnce("more_clues", { type: "more_clues" });

/** @type {(view: View) => Maybe<Action>} */
export function acceptGuessAction(view) {
  const { result } = view;
  const mayRule = can(view, "accept_guess") || view.you.rulings?.accept_guess;
  if (table.revealed < STAMP || !mayRule || result?.kind !== "guessed") return null;
  const question = () => t("accept_guess_question", { guess: result.guess });
  return askFirst("accept_guess", question, { type: "accept_guess" });
}

/** @type {(id: string) => Props} For the button that marks a player in a show of hands. */
export function handsChoice(id) {
  const marked = table.draft.hands ?? [];
  const hands = marked.includes(id) ? marked.filter((each) => each !== id) : [...marked, id];
  return { key: id, "aria-pressed": marked.includes(id), onclick: () => draft({ hands }) };
}

export function handsAction() {
  const targets = table.draft.hands ?? [];
  if (!targets.length && table.frame.count) return { label: t("counting") };
  if (!targets.length) return askFirst("hands_nobody", () => t("hands_nobody_question"));
  const isTie = targets.length > 1;
  const label = isTie
    ? t("hands_tied", { n: targets.length })
    : about("hands_out", player(targets[0]));
  return { label, run: () => move({ type: "hands", targets }) };
}

/** @param {string} id Who is in the list too. */
export const sharingAPhoneWith = (id) =>
  table.view?.you.controls?.phones?.find((ids) => ids.includes(id)) ?? [id];

/** @param {View} view A phone without the controls may be asked in place of the one with them. */
const firstClaim = ({ you }) => you.controls?.claims[0] ?? you.rulings?.claims?.[0];

/** What a host must hear of even with a sheet in front of the page. */
export function urgentNews() {
  const claim = table.view && firstClaim(table.view);
  const asking = claim && h("p.banner", null, about("claim_waits", player(claim.player)));
  return [connectionBanner(), asking];
}

/** @param {View} view */
export function newWordsPrompt(view) {
  const game = `${view.table} ${view.game}`;
  if (!view.you.controls?.new_words_asked) return null;
  const keep = () => act({ type: "keep_words" });
  return h(
    "div.paper.prompt",
    null,
    h("p.say", null, t("somebody_asks")),
    h(
      "div.row.answers",
      null,
      button({ label: t("keep_words"), run: keep }, "", game),
      can(view, "deal") && button(atOnce("new_words", { type: "deal" }), ".primary", game),
    ),
  );
}

/** @param {View} view */
export function claimPrompt(view) {
  const claim = firstClaim(view);
  if (!claim) return null;
  const { number } = claim;
  const { name, online } = player(claim.player);
  const n = sharingAPhoneWith(claim.player).length;
  /** @type {(label: string, approve: boolean, phone?: boolean) => Action} */
  const answer = (label, approve, phone) => ({
    label: t(label, { n }),
    run: () => act({ type: "answer_claim", number, approve, phone }),
  });
  const isYours = view.you.seats.some(({ id }) => id === claim.player);
  const question = isYours
    ? t("claim_of_your_seat", { name, number })
    : [t("claim_question", { name, number }), online && ` ${t("claim_online")}`];
  return h(
    "div.paper.prompt",
    { key: number },
    h("p.say", null, question),
    h(
      "div.row.answers",
      null,
      button(answer("refuse", false), isYours ? ".primary" : "", number),
      button(answer("allow", true), isYours ? "" : ".primary", number),
    ),
    n > 1 && !online && button(answer("allow_phone", true, true), "", number),
  );
}
