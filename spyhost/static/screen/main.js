// The big screen. It is sent no secret, so the host can project it and play too.

import { claimPrompt, nextAction, pauseAction } from "../controls/actions.js";
import { h, mount, painters, redraw, render } from "../shared/dom.js";
import { announce } from "../shared/overlays.js";
import { button, connectionBanner, countdown, mainButton } from "../shared/parts.js";
import { setStage, STAMP, table } from "../shared/table.js";
import { loadText, t } from "../shared/text.js";
import { over } from "./ending.js";
import { joinPanel, smallJoinCode } from "./joining.js";
import { listenForKeys } from "./keys.js";
import { listenForDrops } from "./lists.js";
import { lobby } from "./lobby.js";
import { chosenLanguage, toolbar } from "./menu.js";
import { clues, guess, reveal, vote, words } from "./phases.js";
import { room, start } from "./room.js";
import { playChanges } from "./sounds.js";
import { fullTablePrompt, otherTablePrompt, overview } from "./tables.js";

/** @import {Action, Markup} from "../shared/types.js" */
/**
 * @typedef {{body: Markup, status?: Markup, action?: Action, others?: (Action|false)[]}} Scene
 *   `status` says what the room is waiting for. `action` stands in for the host's next step.
 */

const SCENES = { lobby, words, clues, vote, reveal, guess, over };
const page = mount("div", { className: "page" });

function paint() {
  const { view } = table;
  const name = !view ? "none" : room.showingAll ? "overview" : view.phase;
  page.dataset.scene = name;
  render(page, view ? stage(view, name) : notYet());
  playChanges();
  announce();
}

function stage(view, name) {
  const scene = name === "overview" ? overview() : SCENES[name](view);
  const hosting = view.you.host;
  const skipAhead = table.stage < STAMP && {
    label: t("continue"),
    run: () => (setStage(STAMP), redraw()),
  };
  return [
    name === "lobby" && joinPanel(view),
    h("header.bar", null, heading(view, name), toolbar(view)),
    h("main", { key: name }, scene.body),
    h(
      "footer.bar",
      null,
      h("div.status.say", null, scene.status),
      name !== "overview" && [countdown(), hosting && button(pauseAction(view))],
      scene.others?.map((action) => button(action)),
      mainButton(scene.action ?? (hosting && (skipAhead || nextAction(view)))),
    ),
    h(
      "section.notices",
      { "aria-label": t("notices") },
      connectionBanner(),
      claimPrompt(view),
      hosting && [fullTablePrompt(), otherTablePrompt()],
    ),
  ];
}

function heading(view, name) {
  if (name === "lobby" || name === "overview") return h("b.label", null, t("title"));
  const round = view.round > 0 && !view.winner && t("round", { n: view.round });
  return h("div.row", null, smallJoinCode(view), round && h("p.label.round-number", null, round));
}

const notYet = () =>
  h("main.centre", null, h("h1.say", null, t(room.trouble ?? "connecting")), connectionBanner());

await loadText("screen", chosenLanguage());
painters.add(paint);
listenForKeys();
listenForDrops();
start();
