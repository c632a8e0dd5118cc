// What surrounds every scene: the header, the footer with the host's buttons, and the notices.

import { dealAgainAction, nextAction, pauseAction } from "../controls/actions.js";
import { badge } from "../shared/art/characters.js";
import { wordmark } from "../shared/art/wordmark.js";
import { isWaitingForTheMemory } from "../shared/net/restoring.js";
import { STAMP } from "../shared/pacing.js";
import { toneOf } from "../shared/reveal.js";
import { awaited, isStopped, skipAnimation, table } from "../shared/table.js";
import { stillInLine, waitingFor } from "../shared/text/player-sentences.js";
import { t } from "../shared/text/text.js";
import { gameOfMatch, themeLine } from "../shared/text/variant-sentences.js";
import { button, mainButton } from "../shared/ui/buttons.js";
import { h, mount, render } from "../shared/ui/dom.js";
import { announce } from "../shared/ui/overlays.js";
import { connectionBanner, countdown, stoppedLine } from "../shared/ui/status.js";
import { stayAwake } from "../shared/ui/stay-awake.js";
import { classBoard, isClassLobby, withTheTeachersButtons } from "./classroom/board/board.js";
import {
  isDisplay,
  isTeaching,
  isTv,
  needsACode,
  party,
  showsTheClass,
  tryCode,
} from "./connection.js";
import { addHasClasses } from "./has-polyfill.js";
import { toolbar } from "./host/menu.js";
import { noticeInTheBar, noticesInACorner } from "./host/notices.js";
import { joinPanel, smallJoinCode, wifiButton } from "./joining/codes.js";
import { headline, subtitle } from "./parts/blocks.js";
import { recapHeading } from "./recap/recap.js";
import { isAtTheGala } from "./scenes/ending/paging.js";
import { sceneOf } from "./scenes/index.js";
import { goingOnWithout } from "./scenes/suspects/majority.js";
import { noteSentencesAfresh } from "./second-language.js";
import { fullTableAction } from "./tables/full-table.js";
import { overview } from "./tables/overview.js";
import { keypad } from "./tv/keypad.js";

/** @import {Action, Markup, Maybe} from "../shared/types.js" */
/** @import {Player, TableSummary, View} from "../shared/wire.js" */
/** @import {Content} from "./types.js" */

const MOST_FACES = 4;

const page = mount("div", "page");

export function drawPage() {
  // A recap stays true, and can be saved, without the server.
  const view = isStopped() && (party.showingAll || !table.view?.recap) ? null : table.view;
  page.dataset.scene = view ? sceneName(view) : "none";
  const showsTheStep = view && !party.showingAll && !view.recap && !view.intermission;
  page.dataset.awaits = showsTheStep ? view.awaits : "";
  page.toggleAttribute("data-class", !!view && showsTheClass());
  page.dataset.tone = (view && tint(view)) || "";
  noteSentencesAfresh();
  render(page, view ? withScene(view) : table.view ? stopped() : noTable());
  if (table.stopped) document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  if (isDisplay) stayAwake(!!view); // The server keeps the laptop itself awake.
  addHasClasses(".page, main, footer");
  announce();
}

/** @param {View} view The name by which the style sheets know what is on show. */
function sceneName(view) {
  if (party.showingAll) return isClassLobby(view) ? "lobby" : "overview";
  if (view.intermission) return "intermission";
  if (view.recap) return "recap";
  return view.phase === "lobby" && isAtTheGala(view) ? "over" : view.phase;
}

/** @param {View} view A winner or a verdict colours the whole screen, once it has been shown. */
function tint({ result, winner, recap, intermission }) {
  if (party.showingAll || recap || intermission || table.revealed < STAMP) return null;
  return winner ?? (result && toneOf(result));
}

/** @param {TableSummary} summary */
const isPlayedAt = ({ phase }) => phase !== "lobby";

/** @type {(view: View) => Content} */
function contentOf(view) {
  if (party.showingAll) return view.classroom ? classBoard(view) : overview(view);
  const content = sceneOf(view).draw(view);
  return isTeaching() && !view.recap ? withTheTeachersButtons(content) : content;
}

/** @type {(view: View) => Markup} */
function withScene(view) {
  const name = sceneName(view);
  const content = contentOf(view);
  const isHost = view.you.host;
  const isInGame = !["lobby", "overview", "recap"].includes(name);
  // All tables shows games too, which a question must not cover.
  const showsAGame = isInGame || (party.showingAll && party.tables.some(isPlayedAt));
  const isUnderWay = isInGame && !view.intermission;
  const askingToGoOn = isUnderWay && goingOnWithout(view);
  const offersPause = isHost && !party.showingAll && (view.timer || view.paused);
  return [
    content.backdrop &&
      h("div.backdrop", { key: "backdrop", "aria-hidden": true }, content.backdrop),
    name === "lobby" && joinPanel(view),
    h(
      "header.bar",
      null,
      (showsAGame && noticeInTheBar(view)) || heading(view),
      showsAGame && isHost && button(fullTableAction(), ".waiting-guests"),
      !isStopped() && toolbar(view),
    ),
    h("main", { key: name, "data-pictures": view.pictures }, content.body),
    h(
      "footer.bar",
      null,
      askingToGoOn
        ? h("div.caption.say", null, askingToGoOn)
        : caption(content.status, content.faces ?? (isUnderWay ? awaited() : [])),
      content.meter,
      !party.showingAll && countdown(view),
      name !== "intermission" && offersPause && button(pauseAction(view)),
      !party.showingAll && button(dealAgainAction(view), ".deal-again"),
      buttons(view, content),
    ),
    !showsAGame && noticesInACorner(view),
  ];
}

/** @type {(view: View, content: Content) => Markup} */
function buttons(view, { others = [], action }) {
  const main = withSpaceHint(action ?? (view.you.host && hostAction(view)));
  // A step at one of a class's tables changes none of the teacher's buttons, so it blocks none.
  if (isTeaching() && !view.recap)
    return [
      others.map((each) => button(each)),
      button(main, ".primary.main", main ? main.label : null),
    ];
  return [others.map((each) => button(each, "", view.step)), mainButton(main)];
}

/** @type {(status: Markup, late: Player[]) => Markup} What the room is waiting for, and for whom. */
function caption(status, late) {
  const faces = late.length > 0 && late.length <= MOST_FACES && late.map((each) => badge(each));
  return h(
    "div.caption",
    null,
    faces && h("div.awaited-faces", null, faces),
    h("div.status.say", null, status ?? (late.length > 0 && waitingFor())),
  );
}

/** @type {(action: Maybe<Action>) => Maybe<Action>} The style sheet writes the key's name. */
const withSpaceHint = (action) =>
  action && {
    ...action,
    sign: !isTv && h("kbd", { "aria-hidden": true, "data-name": t("space_key") }),
  };

/** @param {View} view During a build-up, the main button only skips to its end. */
function hostAction(view) {
  const isCounting = table.frame.count && !table.draft.hands?.length;
  return !view.intermission && (table.revealed < STAMP || table.frame.heldView || isCounting)
    ? { label: t("continue"), run: skipAnimation }
    : nextAction(view);
}

/** @param {View} view */
function heading(view) {
  const title = h("div.brand", null, wordmark(), h("b.label", null, t("title")));
  if (showsTheClass())
    return isClassLobby(view) ? title : h("div.row", null, h("div", null, smallJoinCode(view)));
  if (party.showingAll) return h("div.row", null, title, wifiButton());
  if (view.intermission) return title;
  if (view.recap) return h("div.row", null, title, recapHeading(view.recap));
  if (view.phase === "lobby") return title;
  const round = !view.winner && !view.imposter && view.round > 0 && t("round", { n: view.round });
  const where = [gameOfMatch(view), round].filter(Boolean).join(" · ");
  const progress = [
    where && h("p.label", null, where),
    view.imposter
      ? view.theme && view.awaits !== "ready" && h("b", null, themeLine(view))
      : table.revealed === STAMP && !view.winner && h("small", null, stillInLine(view)),
  ];
  return h(
    "div.row.in-game",
    null,
    h("div.way-in", null, smallJoinCode(view)),
    h("div.progress", null, progress),
  );
}

const waitingForTheMemory = () => [
  headline(t("restart.waiting")),
  subtitle(t("restart.display_hint")),
  h("p", null, button({ label: t("tv.which_table"), run: () => tryCode("") })),
];

function noTable() {
  if (isWaitingForTheMemory())
    return h("main.centre", null, waitingForTheMemory(), connectionBanner());
  const body = needsACode() ? keypad() : headline(t(party.whyNoTable ?? "connecting"));
  return h("main.centre", null, body, connectionBanner());
}

const stopped = () =>
  h(
    "main.centre",
    null,
    headline(stoppedLine()),
    table.stopped && subtitle(t("restart.stopped_hint")),
  );
