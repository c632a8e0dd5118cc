// What the host can do to a game, from the big screen or from a phone with the controls.

import { act, move } from "../shared/moves.js";
import { STAMP } from "../shared/pacing.js";
import { playersWho } from "../shared/players.js";
import { awaited, draft, player, table, whileSame } from "../shared/table.js";
import { namesOf } from "../shared/text/player-sentences.js";
import { about, t } from "../shared/text/text.js";
import { h } from "../shared/ui/dom.js";
import { confirm, sheet } from "../shared/ui/overlays.js";
import { actIfSure, answers } from "./dialogs.js";

/** @import {Action, Maybe, Move, Props} from "../shared/types.js" */
/** @import {HostCan, View} from "../shared/wire.js" */

const QUESTION_EMS = 60;
/** @type {Move} */
const NEXT = { type: "next" };

/** @type {(view: View, message: HostCan) => boolean} */
export const can = (view, message) => !!view.you.controls?.can.includes(message);

/** @type {(label: string, message?: Move) => Action} */
export const moveAction = (label, message = NEXT) => ({
  label: t(label),
  run: () => move(message),
});

/** @param {View} view */
const stepOf = (view) => view.step;

/**
 * The question goes when the result of `meantFor` changes.
 * @type {(label: string, question: () => string, message?: Move, meantFor?: (view: View) => unknown) => Action}
 */
function confirmedAction(label, question, message = NEXT, meantFor = stepOf) {
  async function run() {
    const isMeant = whileSame(meantFor);
    if (await confirm(t(label), () => isMeant() && question())) move(message);
  }
  return { label: t(label), run };
}

/** @param {string} label Its question names the players whose move is missing. */
const askBeforeSkipping = (label) =>
  confirmedAction(label, () =>
    t(`${label}_question`, { names: namesOf(awaited(), QUESTION_EMS), n: awaited().length }),
  );

const dealAgain = () => moveAction("deal_again", { type: "deal_again" });

/** @type {(view: View) => Maybe<Action>} Once it is only a few whom the clues wait for. */
export function dealAgainAction(view) {
  const isAFew = 3 * awaited().length <= playersWho("in").length;
  return can(view, "deal_again") && isAFew && !view.intermission && dealAgain();
}

async function askBeforeTheClues() {
  const isMeant = whileSame(stepOf);
  const question = () =>
    t("start_clues_question", { names: namesOf(awaited(), QUESTION_EMS), n: awaited().length });
  /** @param {(choice?: Action) => void} close */
  const choices = (close) =>
    isMeant() &&
    answers(
      h("button", { onclick: () => close(), autofocus: true }, t("cancel")),
      [dealAgain(), moveAction("start_clues")].map((action, isMain) =>
        h(isMain ? "button.primary" : "button", { onclick: () => close(action) }, action.label),
      ),
    );
  (await sheet(question, choices))?.run?.();
}

/** @type {(view: View) => Action} */
function dealAction(view) {
  const { starts_a_match: startsAMatch, settings } = view.you.controls ?? {};
  // The match has been shortened to as many games as it has played, or fewer.
  if (startsAMatch && can(view, "end_match"))
    return confirmedAction("new_match", () => t("new_match_question"), { type: "deal" });
  const again = startsAMatch ? "new_match" : settings?.match ? "next_game_of_match" : "play_again";
  return moveAction(view.winner ? again : "start", { type: "deal" });
}

/**
 * The host's main button. Its label is the text that the server names in `next`. It asks first if
 * there is also a text of that name with `_question` added.
 * @type {(view: View) => Action}
 */
export function nextAction(view) {
  const next = view.you.controls?.next;
  if (view.intermission) return pauseAction(view);
  if (view.recap_waits) return moveAction("recap.see");
  if (!next || next === "to_lobby") {
    const deal = dealAction(view);
    return can(view, "deal") ? deal : { label: deal.label };
  }
  if (can(view, "hands")) return handsAction();
  if (table.revealed < STAMP || table.frame.heldView) return { label: t(next) };
  if (can(view, "deal_again")) return { label: t(next), run: askBeforeTheClues };
  const label = next === "next_speaker" && view.clue_style ? "skip_clue" : next;
  const hasQuestion = !!t(`${label}_question`, {}, "");
  return hasQuestion ? askBeforeSkipping(label) : moveAction(label);
}

/** @type {(view: View) => Maybe<Action>[]} Ending a game or a match. */
export function gameActions(view) {
  if (!can(view, "abandon")) return [endMatchAction(view)];
  if (view.winner) return [endMatchAction(view), moveAction("to_lobby")];
  /** @param {View} now Throwing a game away is meant for any step of it. */
  const game = (now) => [now.game, now.awaits === "deal"];
  return [
    can(view, "deal") &&
      confirmedAction("new_words", () => t("new_words_question"), { type: "deal" }, game),
    confirmedAction("end_game", () => t("end_game_question"), { type: "abandon" }, game),
  ];
}

/** @type {(view: View) => Maybe<Action>} */
export const endMatchAction = (view) =>
  can(view, "end_match") &&
  confirmedAction("end_match", () => t("end_match_question"), { type: "end_match" });

/** @type {(view: View) => Action} */
export const pauseAction = ({ paused }) => ({
  label: t(paused ? "resume" : "pause"),
  run: () => act({ type: "pause", paused: !paused }),
});

/** @type {(view: View) => Maybe<Action>} */
export const moreCluesAction = (view) =>
  can(view, "more_clues") && moveAction("more_clues", { type: "more_clues" });

/** @type {(view: View) => Maybe<Action>} */
export function acceptGuessAction(view) {
  const { result } = view;
  const mayRule = can(view, "accept_guess") || view.you.rulings?.accept_guess;
  if (table.revealed < STAMP || !mayRule || result?.kind !== "guessed") return null;
  const question = () => t("accept_guess_question", { guess: result.guess });
  return confirmedAction("accept_guess", question, { type: "accept_guess" });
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
  if (!targets.length) return confirmedAction("hands_nobody", () => t("hands_nobody_question"));
  const isTie = targets.length > 1;
  const label = isTie
    ? t("hands_tied", { n: targets.length })
    : about("hands_out", player(targets[0]));
  return { label, run: () => move({ type: "hands", targets }) };
}

export function resetScoresAction() {
  const question = () => t(table.view?.match ? "reset_match_question" : "reset_scores_question");
  const run = () => actIfSure("reset_scores", question, { type: "reset_scores" });
  return { label: t("reset_scores"), run };
}
