// The phone page: a header, what to do now, and the player's own move at the bottom.
//
// The host's move, the timer and the connection have a strip of their own, which stays at the top.

import { badge } from "../shared/characters.js";
import { h, mount, painters, render } from "../shared/dom.js";
import { recall } from "../shared/memory.js";
import { announce } from "../shared/overlays.js";
import { connectionBanner, countdown, fitted, mainButton } from "../shared/parts.js";
import { player, table } from "../shared/table.js";
import { about, loadText, t } from "../shared/text.js";
import { entrance, inTheQueue, waitingForTheHost } from "./entrance.js";
import { awaitedHere } from "./holder.js";
import { hosting, openFromMenu, pictures, variants } from "./later.js";
import { phaseScreen } from "./phases.js";
import { enter, stopWatching } from "./seat.js";

/** @import {Screen} from "../shared/types.js" */
/** @import {View} from "../shared/wire.js" */

const page = mount("div", "page");
/** @type {{step?: number, holder?: string}} */
let shown = {};

function paint() {
  const { view } = table;
  const { body, aside, action } = view ? atTheTable(view) : entrance();
  const host = view?.you.host ? hosting()?.controls(view, !!action) : null;
  const root = document.documentElement;
  root.toggleAttribute("data-large", !!recall("large_text"));
  root.toggleAttribute("data-large-for-all", !!view?.large_text);
  render(page, [
    h(
      "header.bar",
      null,
      identity(view),
      h(
        "button.round",
        { "aria-label": t("how_to_play"), onclick: () => openFromMenu("openRules") },
        "?",
      ),
      h("button.round", { "aria-label": t("menu"), onclick: () => openFromMenu("openMenu") }, "≡"),
    ),
    h(
      "main",
      { "data-phase": view?.phase ?? "entrance", "data-pictures": view?.pictures },
      h("div.strip", null, host?.next, view && countdown(view), connectionBanner()),
      host?.prompt,
      body,
      host?.choices,
      aside,
      host?.tools,
    ),
    h("footer", null, mainButton(action), host?.playAgain),
  ]);
  onNewScreen(view);
  announce();
}

/** @type {(view: View) => Screen} */
function atTheTable(view) {
  const { claim, seats } = view.you;
  if (claim && !seats.length) return waitingForTheHost(claim);
  if (view.you.queued_as) return inTheQueue();
  if (variants(view) === null || pictures(view) === null)
    return { body: h("h1.say", null, t("connecting")) };
  const plain = phaseScreen(view);
  const screen = pictures(view)?.withSigns(view, plain) ?? plain;
  const asking =
    claim &&
    h(
      "div.note.say",
      null,
      h("p", null, about("claim_sent", player(claim.player))),
      h("p", null, `${t("claim_number")} ${claim.number}`),
    );
  const action = seats.length ? screen.action : { label: t("take_a_seat"), run: stopWatching };
  return { ...screen, body: [asking, screen.body], action };
}

/** @param {View|null} view */
function onNewScreen(view) {
  const before = shown;
  shown = { step: view?.step, holder: table.draft.holder };
  const isNewStep = shown.step !== before.step;
  if (isNewStep || shown.holder !== before.holder) scrollTo(0, 0);
  const isYourTurn = (view?.phase === "clues" || view?.actor) && awaitedHere(view).length > 0;
  if (isNewStep && isYourTurn && navigator.userActivation?.hasBeenActive) {
    navigator.vibrate?.([120, 60, 120]);
  }
}

/** @param {View|null} view */
function identity(view) {
  if (!view) return h("b.label", null, "spyhost");
  const seats = view.you.seats.map((seat) => player(seat.id));
  const who =
    seats.length > 1
      ? t("seats", { n: seats.length })
      : (seats[0]?.name ?? view.you.queued_as ?? t("watching"));
  const where =
    t("table", { code: view.table }) + (view.round ? ` · ${t("round", { n: view.round })}` : "");
  return h(
    "div.row",
    null,
    seats.length === 1 && badge(seats[0]),
    h("span.who", null, fitted(who), h("small", null, where)),
  );
}

loadText("phone", recall("language")).then(() => {
  table.lagMs = 400;
  painters.add(paint);
  enter();
});
