// The secret word. It is in the page only while it is uncovered, and unless its owner asks, never for long.

import { h, redraw } from "../shared/ui/dom.js";
import { isConnected } from "../shared/net/link.js";
import { recall, remember } from "../shared/storage.js";
import { explain } from "../shared/ui/overlays.js";
import { fittedWord } from "../shared/ui/names.js";
import { player, table } from "../shared/table.js";
import { t } from "../shared/text/text.js";
import { pictures, variants } from "./lazy.js";

/** @import {OwnSeat, View} from "../shared/wire.js" */

const UNCOVERED_MS = 5000;
const IN_TWO_LINES = 0.65;
/** @type {string|null} */
let uncovered = null;
let timer = 0;
let companyAtFirst = "";

export const gameId = () => `${table.view?.table}/${table.view?.game}/`;
/** @param {OwnSeat} seat */
const cardId = (seat) => gameId() + seat.id;
/** @param {OwnSeat} seat As the latest view has it. */
export const latest = (seat) => table.view?.you.seats.find(({ id }) => id === seat.id);
/** Changes when somebody else comes to this phone, or asks to. */
function company() {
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
export const isUncovered = (seat) => !table.cutOff && !!latest(seat) && uncovered === cardId(seat);

/** Never on a phone that goes from hand to hand. */
export const staysUncovered = () =>
  !!recall("keep_word") && !table.view?.you.shared && !table.view?.you.claim;

export function cover() {
  uncovered = null;
  redraw();
}

/** @param {OwnSeat} seat */
export function uncover(seat) {
  if (!isConnected()) return explain({ code: "offline" }); // it may be the last game's word
  uncovered = cardId(seat);
  companyAtFirst = company();
  if (!hasSeen(seat)) remember("seen", [...seenCards(), uncovered].join(" "));
  clearTimeout(timer);
  if (!staysUncovered()) timer = setTimeout(cover, UNCOVERED_MS);
  redraw();
  document.querySelector(".card[aria-expanded=true]")?.scrollIntoView({ block: "nearest" });
}

document.addEventListener("visibilitychange", cover);
addEventListener("pagehide", cover);
addEventListener("blur", cover);
// Or the word would be back with the connection, in whoever's hands the phone is by then.
document.addEventListener("drawn", () => {
  if (table.cutOff) uncovered = null;
  else if (uncovered && company() !== companyAtFirst) cover();
});

/** @param {OwnSeat} seat */
const written = ({ word }) => [
  h("small", null, t(word ? "your_word" : "no_word")),
  fittedWord(word ?? t("role.white"), IN_TWO_LINES),
];

/**
 * Every role's card has the same lines, so that none stands out from across the table.
 * @param {OwnSeat} seat
 */
export function card(seat) {
  const open = isUncovered(seat);
  const secrets = table.view && variants(table.view)?.secretsOf(table.view, seat);
  const face = open
    ? [(table.view && pictures(table.view)?.faceOf(seat)) ?? written(seat), secrets]
    : [h("span.stamp", null, t("top_secret")), h("small", null, t("tap_to_see"))];
  const props = {
    "aria-expanded": open,
    "data-tall": !!secrets,
    // Hiding never waits, except where a double tap would use up the look.
    "data-unguarded": open && !table.view?.you.shared,
    // Each phase puts it elsewhere, perhaps where a thumb is about to land.
    "data-meaning": `${gameId()}${table.view?.phase}`,
    disabled: table.cutOff,
    onclick: open ? cover : () => uncover(seat),
  };
  return h("button.paper.card", props, h("span", { "aria-live": "polite" }, face));
}

/** @param {View} view One who has left and come back has no card, which would be Mister White's. */
export const cardHolders = ({ you }) =>
  you.seats.filter(({ id, rejoined }) => !rejoined && player(id).status !== "waiting");
