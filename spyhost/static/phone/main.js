// The phone page: a header, what to do now, and the player's own move at the bottom.
//
// The host's move, the timer and the connection have a strip of their own, which stays at the top.

import { badge } from "../shared/art/characters.js";
import { recall } from "../shared/storage.js";
import { isStopped, player, table } from "../shared/table.js";
import { loadText, t } from "../shared/text/text.js";
import { button, mainButton } from "../shared/ui/buttons.js";
import { h, mount, painters, render } from "../shared/ui/dom.js";
import { fitted } from "../shared/ui/names.js";
import { announce } from "../shared/ui/overlays.js";
import { connectionBanner, countdown, stoppedLine } from "../shared/ui/status.js";
import { atTable } from "./at-table.js";
import { headline } from "./blocks.js";
import { entrance } from "./joining/entrance.js";
import { startConnecting } from "./joining/seat.js";
import { lazy } from "./lazy.js";
import { withMenu } from "./menu/load-menu.js";
import { recapScreen } from "./recap/load-recap.js";
import { awaitedHere } from "./view.js";

/** @import {View} from "../shared/wire.js" */
/** @import {Screen} from "./types.js" */

const hosting = lazy("phone/controls", () => import("./controls.js"));
const page = mount("div", "page");
/** @type {{step?: number, news?: string}} */
let shown = {};

function paint() {
  // A round that nobody can reach must not look live. A finished game stays true.
  const isGone = isStopped() && !!table.view && !table.view.winner;
  const view = isGone ? null : table.view;
  /** @type {Screen} */
  const screen =
    recapScreen() ||
    (isGone ? { body: headline(stoppedLine()) } : view ? atTable(view) : entrance());
  const { body, aside, action, otherAction } = screen;
  const host = view?.you.host || view?.you.rulings ? hosting()?.controls(view, !!action) : null;
  const root = document.documentElement;
  root.toggleAttribute("data-large", !!recall("large_text"));
  root.toggleAttribute("data-large-for-all", !!view?.large_text);
  const phase = isGone ? "stopped" : (view?.phase ?? "entrance");
  root.dataset.place = screen.place ?? phase;
  render(page, [
    header(view),
    h(
      "main",
      { "data-phase": phase, "data-pictures": view?.pictures },
      h("div.strip", null, host?.next, view && countdown(view), !isGone && connectionBanner()),
      host?.prompt,
      body,
      host?.choices,
      aside,
      host?.tools,
    ),
    h(
      "footer",
      null,
      screen.footer,
      button(otherAction, ".link"),
      mainButton(action),
      host?.playAgain,
    ),
  ]);
  drawAttention(view, screen);
  keepToastsOffTheTimer();
  announce();
}

function keepToastsOffTheTimer() {
  const strip = page.querySelector(".timer")?.parentElement;
  const below = strip ? strip.offsetHeight + (page.querySelector("header")?.offsetHeight ?? 0) : 0;
  document.body.style.setProperty("--toast-top", `${below}px`);
}

/** @type {(view: View|null, screen: Screen) => void} Scrolls to what is new, and vibrates. */
function drawAttention(view, { vibrates }) {
  const before = shown;
  const made = view?.you.seats.map(({ vote, hunch, clue }) => [vote, hunch, clue]);
  const podium = view?.match?.podium?.length;
  shown = { step: view?.step, news: JSON.stringify([table.draft.holder, made, podium]) };
  const isNewStep = shown.step !== before.step;
  if (isNewStep || shown.news !== before.news) scrollTo(0, 0);
  const isYourTurn = view && (vibrates || view.actor) && awaitedHere(view).length > 0;
  if (isNewStep && isYourTurn && navigator.userActivation?.hasBeenActive) {
    navigator.vibrate?.([120, 60, 120]);
  }
}

/** @param {View|null} view */
function header(view) {
  const rules = { "aria-label": t("how_to_play"), onclick: () => withMenu((it) => it.openRules()) };
  const menu = { "aria-label": t("menu"), onclick: () => withMenu((it) => it.openMenu()) };
  const buttons = [h("button.round", rules, "?"), h("button.round", menu, "≡")];
  return h("header.bar", null, identity(view), buttons);
}

/** @param {View|null} view */
function identity(view) {
  if (!view) return h("b.label", null, "spyhost");
  const seats = view.you.seats.map((seat) => player(seat.id));
  const who =
    seats.length > 1
      ? t("seats", { n: seats.length })
      : (seats[0]?.name ?? view.you.queued_as ?? t("watching"));
  const round = view.round > 0 && [" · ", h("span", null, t("round", { n: view.round }))];
  const where = h("small", null, t("table", { code: view.table }), round);
  const ownBadge = seats.length === 1 && badge(seats[0]);
  return h("div.row", null, ownBadge, h("span.who", null, fitted(who), where));
}

loadText("phone", recall("language")).then(() => {
  table.lagMs = 400;
  painters.add(paint);
  startConnecting();
});
