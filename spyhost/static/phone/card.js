// The secret word. It is in the page only while it is uncovered, and never for long.

import { h, redraw } from "../shared/dom.js";
import { isConnected } from "../shared/link.js";
import { confirm, sheet, toast } from "../shared/overlays.js";
import { button, fitted, nameTag } from "../shared/parts.js";
import { player, table } from "../shared/table.js";
import { t } from "../shared/text.js";

/** @import {Seat} from "../shared/types.js" */

const UNCOVERED_MS = 5000;
let uncovered = null;
let timer;
let sharedIn; // the last game in which this phone held several seats

const gameId = () => `${table.view?.table} ${table.view?.game}`;
const cardId = (seat) => `${gameId()} ${seat.id}`;
const isHeld = (seat) => table.view?.you.seats.some(({ id }) => id === seat.id);

/** It stays so until the game ends, because a friend whose seat has gone may still be holding it. */
export function isShared() {
  const several = table.view.you.seats.length > 1;
  if (table.view.phase === "lobby") return several;
  if (several) sharedIn = gameId();
  return sharedIn === gameId();
}

/** @param {Seat} seat */
export const isUncovered = (seat) => !table.cutOff && isHeld(seat) && uncovered === cardId(seat);

export function cover() {
  uncovered = null;
  redraw();
}

/** @param {Seat} seat */
export function uncover(seat) {
  if (!isConnected()) return toast(t("error.offline")); // it may be the last game's word
  uncovered = cardId(seat);
  table.draft.seen = seat.id;
  clearTimeout(timer);
  timer = setTimeout(cover, UNCOVERED_MS);
  redraw();
}

// A phone that was put down may be picked up by anyone.
function putDown() {
  if (table.view && isShared()) table.draft.holder = table.draft.pick = null;
  cover();
}
document.addEventListener("visibilitychange", putDown);
addEventListener("pagehide", putDown);
addEventListener("blur", cover);

/**
 * Every role's card has the same two lines, so that none stands out from across the table.
 * @param {Seat} seat
 */
export function card(seat) {
  if (table.cutOff) uncovered = null;
  const open = isUncovered(seat);
  const face = open
    ? [
        h("small", null, t(seat.word ? "your_word" : "no_word")),
        fitted(seat.word ?? t("role.white")),
      ]
    : [h("span.stamp", null, t("top_secret")), h("small", null, t("tap_to_see"))];
  const props = {
    "aria-expanded": open,
    disabled: table.cutOff,
    onclick: open ? cover : () => uncover(seat),
  };
  return h("button.paper.card", props, h("span", { "aria-live": "polite" }, face));
}

/**
 * On a shared phone, ask who is holding it.
 * @param {Seat[]} seats
 * @returns {Promise<Seat|undefined>}
 */
export async function whoIsIt(seats) {
  const game = gameId();
  const sameGame = () => gameId() === game && seats.every(isHeld);
  const choices = (close) =>
    seats.map((seat) => h("button.tag", { onclick: () => close(seat) }, nameTag(player(seat.id))));
  const seat = await sheet(
    () => t("who_are_you"),
    (close) => sameGame() && choices(close),
  );
  const who = seat && player(seat.id);
  if (who && (await confirm(t("are_you", who), t("i_am", who), sameGame))) return seat;
}

/** @param {Seat[]} seats The seats of this phone that were dealt in. */
export function wordAtHand(seats) {
  if (!isShared()) return seats.map(card);
  return seats.length > 0 && button({ label: t("look_again"), run: () => lookAgain(seats) });
}

async function lookAgain(seats) {
  const seat = await whoIsIt(seats);
  if (!seat) return;
  const { name } = player(seat.id);
  uncover(seat);
  // The sheet goes when the card is covered, so the next person finds nothing to tap.
  await sheet(
    () => name,
    () => isUncovered(seat) && card(seat),
  );
  cover();
}
