// Who is holding a shared phone, for words, clues, ballots and guesses alike.
//
// Nothing private is shown until someone says "I am Bo". The phone forgets that as soon as Bo has
// moved, the game has moved on, or it has been put down, left alone or reloaded. Whose turn comes
// next is always read from the view, so a move that never arrived is asked for again.

import { badge } from "../../shared/art/characters.js";
import { move } from "../../shared/moves.js";
import { draft, player, table, whileSame } from "../../shared/table.js";
import { about, listOf, t } from "../../shared/text/text.js";
import { h, redraw } from "../../shared/ui/dom.js";
import { nameTag } from "../../shared/ui/names.js";
import { confirm, sheet } from "../../shared/ui/overlays.js";
import { headline, hint, link } from "../blocks.js";
import { awaitedHere } from "../view.js";

/** @import {Markup, Move} from "../../shared/types.js" */
/** @import {NoticeKind, OwnSeat, View} from "../../shared/wire.js" */
/** @import {Screen} from "../types.js" */

const IDLE_MS = { thinking: 20000, withANameMarked: 5000 };
let timesPutDown = 0;
let idleTimer = 0;
let closesWhenIdle = true;

/** @param {View} view */
export const holderOf = (view) => view.you.seats.find((seat) => seat.id === table.draft.holder);

/** @type {(seat?: OwnSeat, isSecret?: boolean) => void} With no seat, nobody holds the phone. */
export function handTo(seat, isSecret = true) {
  closesWhenIdle = isSecret;
  draft({ holder: seat?.id, pick: undefined });
  restartIdleTimer();
}

/**
 * The private screen of whoever holds the phone, or the way to them. Null if nobody has a move.
 * @param {View} view
 * @param {(seat: OwnSeat) => Screen} privately
 * @param {string} advice Shown while the phone is passed.
 * @param {{isSecret?: boolean}} [options] A screen with no secret stays open when it is left alone.
 * @returns {Screen|null}
 */
export function forTheHolder(view, privately, advice, { isSecret } = {}) {
  const waiting = awaitedHere(view);
  const holder = holderOf(view);
  if (!view.you.shared) {
    const seat = holder ?? waiting[0];
    return seat ? privately(seat) : null;
  }
  if (table.draft.sending) return { body: headline(t("sending")) };
  if (holder) return privately(holder);
  return waiting.length ? passing(waiting, advice, isSecret) : null;
}

/** @type {(waiting: OwnSeat[], advice: string, isSecret?: boolean) => Screen} */
function passing(waiting, advice, isSecret) {
  const next = player(waiting[0].id);
  // So that a friend who has stepped out does not hold up the others on this phone.
  const chooseAnother = async () => handTo(await askWhoHolds(waiting));
  return {
    body: [
      h("div.hero.door", null, badge(next), headline(about("pass_to", next))),
      h("p.hint", null, advice),
      waiting.length > 1 && link("someone_else", chooseAnother),
    ],
    // While cut off, the view may be behind, and name the wrong person.
    action: {
      label: about("i_am", next),
      run: table.cutOff ? undefined : () => handTo(waiting[0], isSecret),
    },
  };
}

/** @type {(view: View, seat: OwnSeat, note: string) => Markup} Whose private screen this is. */
export const holderTag = (view, seat, note) =>
  view.you.shared && h("p.tag.holder", null, nameTag(player(seat.id), note));

/** @param {Extract<Move, {seat?: unknown}> & {seat: string}} message */
export async function moveAsHolder(message) {
  const stepDraft = table.draft; // A new step has a new draft.
  if (table.view?.you.shared) draft({ sending: message.seat, holder: undefined, pick: undefined });
  const isMade = await move(message);
  if (isMade) stepDraft.holder = stepDraft.pick = undefined;
  stepDraft.sending = undefined;
  redraw();
  return isMade;
}

/**
 * Ask which of these seats is holding the phone.
 * @param {OwnSeat[]} seats
 * @param {string} [question] The key of what they then confirm.
 */
export async function askWhoHolds(seats, question = "are_you") {
  const isStillAsked = whileSame((view) => [
    timesPutDown,
    view.game,
    view.phase,
    view.you.seats.map(({ id }) => id),
  ]);
  /** @param {(seat?: OwnSeat) => void} close */
  const choices = (close) =>
    isStillAsked() &&
    seats.map((seat) => h("button.tag", { onclick: () => close(seat) }, nameTag(player(seat.id))));
  const seat = await sheet(() => t("who_are_you"), choices);
  if (!seat) return undefined;
  const who = player(seat.id);
  const isSure = await confirm(about("i_am", who), () => isStillAsked() && about(question, who));
  return isSure ? seat : undefined;
}

/**
 * What was done in the name of a shared phone's players. It stays on show, for an owner who has no
 * other screen to be told on.
 * @type {(view: View, kind: NoticeKind, sentence: string) => Markup}
 */
export function noticesHere({ you, notices = [] }, kind, sentence) {
  const names = you.seats
    .filter(({ id }) => notices.some((each) => each.kind === kind && each.player === id))
    .map(({ id }) => player(id).name);
  return names.length > 0 && hint(t(sentence, { names: listOf(names) }));
}

// A phone that was put down may be picked up by anyone.
function putDown() {
  if (!table.view?.you.shared) return;
  timesPutDown++;
  handTo();
}

// A phone that is not touched may have been passed on.
function restartIdleTimer() {
  clearTimeout(idleTimer);
  if (!table.draft.holder || !closesWhenIdle) return;
  const isSameStep = whileSame(({ step }) => step);
  const ms = IDLE_MS[table.draft.pick ? "withANameMarked" : "thinking"];
  idleTimer = setTimeout(() => isSameStep() && putDown(), ms);
}

for (const touch of ["click", "keydown", "input", "scroll"])
  addEventListener(touch, restartIdleTimer);
document.addEventListener("visibilitychange", putDown);
addEventListener("pagehide", putDown);
