// The host's controls, for the phone that has been given them. Another phone fetches this too when
// it is asked to rule on that phone's own guess or claim.

import {
  acceptGuessAction,
  dealAgainAction,
  gameActions,
  handsChoice,
  moreCluesAction,
  nextAction,
  pauseAction,
} from "../controls/actions.js";
import {
  addComputerPlayerAction,
  removeComputerPlayersAction,
  typedCluesWarning,
} from "../controls/computer-players.js";
import { onePhoneAction } from "../controls/one-phone.js";
import { openPlayers } from "../controls/players.js";
import { claimPrompt, newWordsPrompt } from "../controls/prompts.js";
import { fixTheWordsAction, makeRoomAction, openSettings } from "../controls/settings.js";
import { strikeAction } from "../controls/strike.js";
import { move } from "../shared/moves.js";
import { player } from "../shared/table.js";
import { dealLine } from "../shared/text/player-sentences.js";
import { t } from "../shared/text/text.js";
import { button, mainButton } from "../shared/ui/buttons.js";
import { h } from "../shared/ui/dom.js";
import { nameTag } from "../shared/ui/names.js";
import { awaitedHere, isGameOn } from "./view.js";

/** @import {Markup} from "../shared/types.js" */
/** @import {View} from "../shared/wire.js" */
/** @typedef {Partial<Record<"next"|"prompt"|"choices"|"tools"|"playAgain", Markup>>} Controls */

/**
 * The next step is never in the footer, where a player's own moves are. Play again is, because no
 * own move comes just before it, and it must not be where Continue was.
 * @type {(view: View, hasOwnMove: boolean) => Controls}
 */
export function controls(view, hasOwnMove) {
  const acceptGuess = button(acceptGuessAction(view), "", view.step);
  if (!view.you.host) return withQuestions(view, claimPrompt(view), { choices: acceptGuess });
  // The footer is for saving the recap.
  if (view.recap) return { prompt: claimPrompt(view), tools: button(nextAction(view)) };
  const can = view.you.controls?.can ?? [];
  // A deal, or going to the lobby, would take the podium away unseen.
  const isPending = !!view.match?.podium_pending;
  const next = isPending && !view.intermission ? showPodiumAction() : nextAction(view);
  // The big screen may show the podium just as a thumb is about to.
  const playAgain = button(next, ".primary.main", `${view.table} ${view.step} ${next.label}`);
  /** @param {string} id */
  const choice = (id) => h("button.tag", handsChoice(id), nameTag(player(id), false));
  const tools = [
    { label: t("players"), run: () => openPlayers() },
    { label: t("settings"), run: () => openSettings() },
    onePhoneAction(view),
    addComputerPlayerAction(view),
    removeComputerPlayersAction(view),
    !view.intermission && pauseAction(view),
    moreCluesAction(view),
    strikeAction(view),
    ...(isPending ? [] : gameActions(view)),
  ];
  const warning = addComputerPlayerAction(view) && typedCluesWarning(view);
  const questions = [
    claimPrompt(view),
    ownClaimNote(view),
    newWordsPrompt(view),
    !isGameOn(view) && queuePrompt(view),
    button(fixTheWordsAction(view)),
  ];
  return withQuestions(view, questions, {
    next: !view.winner && mainButton(next, hasOwnMove ? ".host-move" : ".host-move.primary"),
    playAgain: view.winner && [!isPending && h("p", null, dealLine(view)), playAgain],
    choices: !view.intermission && [
      can.includes("hands") && [
        h("div.roster", null, view.candidates.map(choice)),
        h("p.hint", null, t("hands_hint")),
      ],
      acceptGuess,
      button(dealAgainAction(view)),
    ],
    tools: h(
      "section.host-tools",
      null,
      h("h2.label", null, t("you_host")),
      isGameOn(view) && queuePrompt(view),
      tools.map((tool) => button(tool)),
      warning && h("p.hint", null, warning),
    ),
  });
}

/**
 * They come first, unless they would push this player's own move off the screen.
 * @type {(view: View, questions: Markup, rest: Controls) => Controls}
 */
const withQuestions = (view, questions, rest) =>
  awaitedHere(view).length
    ? { ...rest, choices: [rest.choices, questions] }
    : { ...rest, prompt: questions };

const showPodiumAction = () => ({
  label: t("show_podium"),
  run: () => move({ type: "show_podium" }),
});

/** @param {View} view Only a table's one phone is asked about its own claim. */
function ownClaimNote({ you: { claim, controls } }) {
  if (!claim || controls?.claims.some(({ number }) => number === claim.number)) return null;
  const { name } = player(claim.player);
  return h("p.note.say", null, t("own_claim_sent", { name, number: claim.number }));
}

/** @param {View} view */
function queuePrompt(view) {
  const makeRoom = makeRoomAction(view.seats);
  const n = (view.queue ?? 0) + view.players.filter((each) => each.returning).length;
  if (!n || !makeRoom) return null;
  const news = h("p.say", null, t("queue", { n }));
  return h("div.paper.prompt", null, news, button(makeRoom, "", "room"));
}
