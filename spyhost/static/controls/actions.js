// What the host can do to a game, from the big screen or from a phone with the controls.

import { h } from "../shared/dom.js";
import { confirm } from "../shared/overlays.js";
import { button } from "../shared/parts.js";
import { act, draft, move, player, STAMP, table } from "../shared/table.js";
import { t } from "../shared/text.js";

/** @import {Action, View} from "../shared/types.js" */

/**
 * The one next thing.
 * @param {View} view
 * @returns {Action}
 */
export function nextAction(view) {
  const next = (key) => ({ label: t(key), run: () => move("next") });
  const deal = (key) => ({ label: t(key), run: view.problem ? undefined : () => move("deal") });
  switch (view.phase) {
    case "lobby":
      return deal("start");
    case "words":
      return next("start_clues");
    case "clues":
      return next(view.speaker ? "next_speaker" : "open_vote");
    case "vote":
      if (view.voting === "hands") return handsAction();
      if (view.players.some((each) => each.voted)) return next("close_vote");
      return askFirst("close_vote", "no_ballots_yet", "next");
    case "reveal":
      return table.stage < STAMP ? { label: t("continue") } : next("continue");
    case "guess":
      return askFirst("skip_guess", "skip_guess_question", "next");
    default:
      return view.problem ? next("to_lobby") : deal("play_again");
  }
}

/**
 * The rest, which depends on the phase.
 * @param {View} view
 * @returns {(Action|false)[]}
 */
export function gameActions(view) {
  if (view.phase === "lobby") return [];
  if (view.phase === "over")
    return [!view.problem && { label: t("to_lobby"), run: () => move("next") }];
  return [
    pauseAction(view),
    askFirst("new_words", "new_words_question", "deal"),
    askFirst("end_game", "end_game_question", "abandon"),
  ];
}

/**
 * @param {View} view
 * @returns {Action|false}
 */
export const pauseAction = ({ timer }) =>
  !!timer && {
    label: t(timer.paused ? "resume" : "pause"),
    run: () => act("pause", { paused: !timer.paused }),
  };

function askFirst(label, question, type) {
  async function run() {
    const { game, step } = table.view;
    // A skip is meant for this step only; throwing a game away, for any step of it.
    const meant = () =>
      type === "next" ? table.view?.step === step : table.view?.game === game && !table.view.winner;
    if (await confirm(t(question), t(label), meant)) move(type);
  }
  return { label: t(label), run };
}

/**
 * Props for the button that marks a player in a show of hands.
 * @param {string} id
 */
export function handsChoice(id) {
  const marked = table.draft.hands ?? [];
  const hands = marked.includes(id) ? marked.filter((each) => each !== id) : [...marked, id];
  return { key: id, "aria-pressed": marked.includes(id), onclick: () => draft({ hands }) };
}

function handsAction() {
  const targets = table.draft.hands ?? [];
  if (!targets.length) return askFirst("hands_nobody", "hands_nobody_question", "next");
  const label =
    targets.length > 1
      ? t("hands_tied", { n: targets.length })
      : t("hands_out", player(targets[0]));
  return { label, run: () => move("hands", { targets }) };
}

/** @param {View} view */
export function claimPrompt(view) {
  const [claim] = view.you.controls?.claims ?? [];
  if (!claim) return null;
  const { number } = claim;
  const asked = player(claim.player);
  const answer = (key, approve) => ({
    label: t(key),
    run: () => act("answer_claim", { number, approve }),
  });
  return h(
    "div.paper.prompt",
    { key: number },
    h(
      "p.say",
      null,
      t("claim_question", { name: asked.name, number }),
      asked.online && ` ${t("claim_online")}`,
    ),
    h("div.row", null, button(answer("refuse", false)), button(answer("allow", true), ".primary")),
  );
}
