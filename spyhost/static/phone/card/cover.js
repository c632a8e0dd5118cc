// Which card is uncovered. It is covered again after a few seconds, unless its owner has asked to
// keep it showing, and whenever somebody else may be about to see it.

import { isConnected } from "../../shared/net/link.js";
import { recall, remember } from "../../shared/storage.js";
import { table } from "../../shared/table.js";
import { redraw } from "../../shared/ui/dom.js";
import { explain } from "../../shared/ui/overlays.js";

/** @import {OwnSeat} from "../../shared/wire.js" */

const UNCOVERED_MS = 5000;
/** @type {string|null} */
let uncovered = null;
let timer = 0;
let peopleWhenUncovered = "";

export const gameId = () => `${table.view?.table}/${table.view?.game}/`;
/** @param {OwnSeat} seat */
const cardId = (seat) => gameId() + seat.id;
/** @param {OwnSeat} seat As the latest view has it. */
export const latestSeat = (seat) => table.view?.you.seats.find(({ id }) => id === seat.id);
/** Changes when somebody else comes to this phone, or asks to. */
function peopleHere() {
  const you = table.view?.you;
  return `${you?.seats.length} ${you?.queued?.length} ${you?.claim?.number}`;
}
const seenCards = () =>
  recall("seen")
    ?.split(" ")
    .filter((id) => id.startsWith(gameId())) ?? [];

/** @param {OwnSeat} seat Remembered, so that a reload does not offer a first look twice. */
export const hasSeen = (seat) => seenCards().includes(cardId(seat));

/** @param {OwnSeat} seat */
export const isUncovered = (seat) =>
  !table.cutOff && !!latestSeat(seat) && uncovered === cardId(seat);

/** Never on a phone that goes from hand to hand. */
export const staysUncovered = () =>
  !!recall("keep_word") && !table.view?.you.shared && !table.view?.you.claim;

export function cover() {
  uncovered = null;
  redraw();
}

/** @param {OwnSeat} seat */
export function uncover(seat, ms = UNCOVERED_MS) {
  if (!isConnected()) return explain({ code: "offline" }); // It may be the last game's word.
  uncovered = cardId(seat);
  peopleWhenUncovered = peopleHere();
  if (!hasSeen(seat)) remember("seen", [...seenCards(), uncovered].join(" "));
  clearTimeout(timer);
  if (!staysUncovered()) timer = setTimeout(cover, ms);
  redraw();
  document.querySelector(".card[aria-expanded=true]")?.scrollIntoView({ block: "nearest" });
}

document.addEventListener("visibilitychange", cover);
addEventListener("pagehide", cover);
addEventListener("blur", cover);
document.addEventListener("drawn", () => {
  // Otherwise the word would come back with the connection, whoever has the phone by then.
  if (table.cutOff) uncovered = null;
  else if (uncovered && (table.view?.intermission || peopleHere() !== peopleWhenUncovered)) cover();
});
