// The secret word. It is in the page only while it is uncovered, and unless its owner asks, never for long.

import { h, redraw } from "../shared/dom.js";
import { isConnected } from "../shared/link.js";
import { recall, remember } from "../shared/memory.js";
import { explain, sheet } from "../shared/overlays.js";
import { button, fitted } from "../shared/parts.js";
import { ems } from "../shared/sentences.js";
import { act, player, table } from "../shared/table.js";
import { listOf, t } from "../shared/text.js";
import { hint } from "./blocks.js";
import { holderOf, whoIsIt } from "./holder.js";
import { pictures, variants } from "./later.js";

/** @import {OwnSeat, View} from "../shared/wire.js" */

const UNCOVERED_MS = 5000;
const STILL_IN_HAND_MS = 2000;
/** @type {string|null} */
let uncovered = null;
let timer = 0;

const gameId = () => `${table.view?.table}/${table.view?.game}/`;
/** @param {OwnSeat} seat */
const cardId = (seat) => gameId() + seat.id;
/** @param {OwnSeat} seat As the latest view has it. */
const latest = (seat) => table.view?.you.seats.find(({ id }) => id === seat.id);
const seenCards = () =>
  recall("seen")
    ?.split(" ")
    .filter((id) => id.startsWith(gameId())) ?? [];

/** @param {OwnSeat} seat Remembered, so that a reload does not offer a first look twice. */
export const hasSeen = (seat) => seenCards().includes(cardId(seat));

/** @param {OwnSeat} seat */
export const isUncovered = (seat) => !table.cutOff && !!latest(seat) && uncovered === cardId(seat);

/** Never on a phone that goes from hand to hand. */
export const staysUncovered = () => !!recall("keep_word") && !table.view?.you.shared;

export function cover() {
  uncovered = null;
  redraw();
}

/** @param {OwnSeat} seat */
export function uncover(seat) {
  if (!isConnected()) return explain({ code: "offline" }); // it may be the last game's word
  uncovered = cardId(seat);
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
});

/** @param {string} text Two lines let a long word be larger. */
const fittedInTwoLines = (text) =>
  fitted(text, Math.max(0.65 * ems(text), ...text.split(" ").map(ems)));

/** @param {OwnSeat} seat */
const written = ({ word }) => [
  h("small", null, t(word ? "your_word" : "no_word")),
  fittedInTwoLines(word ?? t("role.white")),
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
    "data-eager": open && !table.view?.you.shared,
    // Each phase puts it elsewhere, perhaps where a thumb is about to land.
    "data-meaning": `${gameId()}${table.view?.phase}`,
    disabled: table.cutOff,
    onclick: open ? cover : () => uncover(seat),
  };
  return h("button.paper.card", props, h("span", { "aria-live": "polite" }, face));
}

/** @param {View} view The way to a word after the first look. */
export function wordAtHand(view) {
  const { you, awaited = [], awaits } = view;
  if (!you.shared) return you.seats.filter(({ id }) => player(id).status !== "waiting").map(card);
  /** @param {OwnSeat} seat */
  const isYetToLook = (seat) => awaits === "ready" && awaited.includes(seat.id) && !hasSeen(seat);
  const seats = you.seats.filter((seat) => seat.can?.includes("look") && !isYetToLook(seat));
  if (holderOf(view) || table.draft.sending) return null;
  return [
    seats.length > 0 &&
      button({ sign: view.pictures && "👀 ", label: t("look_again"), run: () => lookAgain(seats) }),
    secondLooks(view),
  ];
}

/** @param {View} view They stay on show, for an owner who has no other screen to be told on. */
function secondLooks({ you, notices = [] }) {
  const looks = notices.filter(({ kind }) => kind === "look").map((notice) => notice.player);
  const names = you.seats.filter(({ id }) => looks.includes(id)).map(({ id }) => player(id).name);
  return names.length > 0 && hint(t("looked_again", { names: listOf(names) }));
}

/** @param {OwnSeat[]} seats */
async function lookAgain(seats) {
  const game = gameId();
  const seat = await whoIsIt(seats, "look_is_told");
  if (!seat) return;
  if (!isConnected()) return explain({ code: "offline" });
  const askedAt = performance.now();
  if (!(await act({ type: "look", seat: seat.id })) || gameId() !== game) return;
  if (performance.now() - askedAt > STILL_IN_HAND_MS) return explain({ code: "offline" });
  const { name } = player(seat.id);
  uncover(seat);
  // The sheet goes when the card is covered, so the next person finds nothing to tap.
  await sheet(
    () => name,
    () => isUncovered(seat) && latest(seat)?.can?.includes("look") && card(seat),
  );
  cover();
}
