// The big screen. It is sent no secret, so the host can project it and play too.

import { nextAction, pauseAction } from "../controls/actions.js";
import { STAMP } from "../shared/pacing.js";
import { h, mount, painters, render } from "../shared/ui/dom.js";
import { toneOf } from "../shared/reveal.js";
import { announce } from "../shared/ui/overlays.js";
import { button, mainButton } from "../shared/ui/buttons.js";
import { connectionBanner, countdown, stoppedLine } from "../shared/ui/status.js";
import { stillInLine } from "../shared/text/player-sentences.js";
import { stayAwake } from "../shared/ui/stay-awake.js";
import { skipAnimation, isStopped, table } from "../shared/table.js";
import { loadText, t } from "../shared/text/text.js";
import { gameOfMatch, themeLine } from "../shared/text/variant-sentences.js";
import { headline, subtitle } from "./parts/blocks.js";
import { markContents } from "./has-polyfill.js";
import { isAtThePodium, paceTheEnding } from "./scenes/ending/paging.js";
import { over, podiumAlone } from "./scenes/ending/ending.js";
import { joinPanel, smallJoinCode, wifiButton } from "./joining/codes.js";
import { forgetTheWayBack, keypad } from "./tv/keypad.js";
import { listenForKeys } from "./host/shortcuts.js";
import { chosenLanguage } from "./language.js";
import { listenForDrops } from "./lists/lists.js";
import { lobby } from "./scenes/lobby/lobby.js";
import { hideTheToolbarWhenIdle, toolbar } from "./host/menu.js";
import { narrate } from "./audio/narrator.js";
import { noticeInTheBar, noticesInACorner } from "./host/notices.js";
import { overview } from "./tables/overview.js";
import { showThePhoneWhenPractising } from "./host/practice.js";
import { choice, clues, guess, vote, words } from "./phases.js";
import { keepTheMemory } from "./memory/controls.js";
import { listenToTheRemote } from "./tv/remote.js";
import { reveal } from "./scenes/reveal.js";
import { isDisplay, isTv, needsACode, room, start } from "./connection.js";
import { listenForSound } from "./audio/playback.js";
import { updateSummaries } from "./tables/summaries.js";
import { showTheTitle } from "./parts/title-card.js";
import { fullTableAction } from "./tables/actions.js";
import { wordmark } from "./parts/wordmark.js";

/** @import {Action, Markup, Maybe, Scene} from "../shared/types.js" */
/** @import {Phase, View} from "../shared/wire.js" */

/** @type {Record<Phase|"overview", (view: View) => Scene>} */
const SCENES = {
  lobby,
  words,
  clues,
  vote,
  reveal,
  choice,
  guess,
  over: (view) => (view.winner ? over(view) : podiumAlone(view)),
  overview,
};
const page = mount("div", "page");

/** @param {View} view */
function sceneName(view) {
  if (room.showingAll) return "overview";
  return view.phase === "lobby" && isAtThePodium(view) ? "over" : view.phase;
}

/** @param {View} view Which tints the whole screen. */
function toneOfTheRoom({ result, winner }) {
  if (room.showingAll || table.revealed < STAMP) return null;
  return winner ?? (result && toneOf(result));
}

function paint() {
  updateSummaries();
  paceTheEnding();
  forgetTheWayBack();
  const view = isStopped() ? null : table.view;
  page.dataset.scene = view ? sceneName(view) : "none";
  page.dataset.tone = (view && toneOfTheRoom(view)) || "";
  render(page, view ? stage(view) : table.view ? stopped() : notYet());
  if (table.stopped) document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  if (isDisplay) stayAwake(!!view); // spyhost keeps the laptop itself awake
  markContents();
  announce();
}

/** @type {(view: View) => Markup} */
function stage(view) {
  const name = sceneName(view);
  const scene = SCENES[name](view);
  const hosting = view.you.host;
  const isShow = name !== "lobby" && name !== "overview";
  return [
    name === "lobby" && joinPanel(view),
    h(
      "header.bar",
      null,
      (isShow && noticeInTheBar(view)) || heading(view),
      isShow && hosting && button(fullTableAction(), ".waiting-guests"),
      toolbar(view),
    ),
    h("main", { key: name, "data-pictures": view.pictures }, scene.body),
    h(
      "footer.bar",
      null,
      h("div.status.say", null, scene.status),
      name !== "overview" && [countdown(view), hosting && button(pauseAction(view))],
      scene.others?.map((action) => button(action, "", view.step)),
      mainButton(withItsKey(scene.action ?? (hosting && hostsAction(view)))),
    ),
    !isShow && noticesInACorner(view),
  ];
}

/** @type {(action: Maybe<Action>) => Maybe<Action>} The style sheet writes the key's name. */
const withItsKey = (action) =>
  action && {
    ...action,
    sign: !isTv && h("kbd", { "aria-hidden": true, "data-name": t("space_key") }),
  };

/** @param {View} view */
function hostsAction(view) {
  const isCounting = table.frame.count && !table.draft.hands?.length;
  return table.revealed < STAMP || table.frame.heldView || isCounting
    ? { label: t("continue"), run: skipAnimation }
    : nextAction(view);
}

/** @param {View} view */
function heading(view) {
  const title = h("div.brand", null, wordmark(), h("b.label", null, t("title")));
  if (room.showingAll) return h("div.row", null, title, wifiButton());
  if (view.phase === "lobby") return title;
  const round = !view.winner && !view.imposter && view.round > 0 && t("round", { n: view.round });
  const where = [gameOfMatch(view), round].filter(Boolean).join(" · ");
  const progress = [
    where && h("p.label", null, where),
    view.imposter
      ? view.theme && h("b", null, themeLine(view))
      : table.revealed === STAMP && h("small", null, stillInLine(view)),
  ];
  return h("div.row", null, smallJoinCode(view), h("div.progress", null, progress));
}

function notYet() {
  const body = needsACode() ? keypad() : h("h1.say", null, t(room.trouble ?? "connecting"));
  return h("main.centre", null, body, connectionBanner());
}

const stopped = () =>
  h("main.centre", null, headline(stoppedLine()), table.stopped && subtitle(t("stopped_hint")));

document.documentElement.toggleAttribute("data-tv", isTv);
loadText("screen", chosenLanguage()).then(() => {
  showThePhoneWhenPractising();
  painters.add(paint);
  document.addEventListener("drawn", markContents); // for the dialogs, which are painted later
  listenForKeys();
  if (isTv) listenToTheRemote();
  listenForSound();
  hideTheToolbarWhenIdle();
  narrate();
  showTheTitle();
  listenForDrops();
  keepTheMemory();
  start();
});
