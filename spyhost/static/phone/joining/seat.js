// Getting a seat and keeping it: what this phone tells the server, and what it remembers.

import { connect, reintroduce, request } from "../../shared/net/link.js";
import { isWaitingForTheMemory, stopWaiting, waitsAfter } from "../../shared/net/restoring.js";
import { hasFrames } from "../../shared/pacing.js";
import { randomId, recall, remember } from "../../shared/storage.js";
import { accept, report, table } from "../../shared/table.js";
import { t } from "../../shared/text/text.js";
import { redraw } from "../../shared/ui/dom.js";
import { toast } from "../../shared/ui/overlays.js";
import { afterTheWord } from "../load-after-the-word.js";
import { withMenu } from "../menu/load-menu.js";
import { isGameOn, isInLobby } from "../view.js";
import {
  addressOf,
  asking,
  codeFound,
  opened,
  reconnected,
  refused,
  seatLost,
  viewed,
  wantsToWatch,
} from "./arrival.js";

/** @import {Ask} from "../../shared/net/link.js" */
/** @import {Farewell, Ok, Push, View} from "../../shared/wire.js" */
/** @import {Arrival, AskingName} from "./arrival.js" */

const RETRY_MS = 3000;
const RETRIED_REFUSALS = ["table_full", "table_locked", "kept_out"]; // The host can lift them.
const DISPLAY_PX = { window: 900, shortSide: 640 }; // Any phone is smaller, either way up.

let token = recall("token"); // Another tab may store a newer one.
let retryTimer = 0;
let claimedUnasked = ""; // Whoever gives that name again may be somebody else, and is asked.
let arrival = opened(location, !!token);

/** @type {Partial<Ok>} The latest answer about the table, which may know this phone or a class. */
let peeked = {};

/** @type {View|null} One that waits for its frames to be fetched, or it would show the verdict. */
let unplayed = null;

export const currentArrival = () => arrival;
export const aboutTheTable = () => peeked;

/** @type {(code: string) => {type: "peek", table: string, nonce: string|null}} */
const peekAt = (code) => ({ type: "peek", table: code, nonce: recall("nonce") });

/** @param {Arrival} next */
function setArrival(next) {
  if (addressOf(next) !== addressOf(arrival))
    history.replaceState(history.state, "", addressOf(next));
  arrival = next;
  redraw();
}

/** @param {Arrival} next */
function startOver(next) {
  table.view = unplayed = null;
  setArrival(next);
  reintroduce();
}

export function startConnecting() {
  // Another tab has taken a seat. When a seat ends, the server itself tells every tab.
  addEventListener("storage", () => {
    const isNew = recall("token") && recall("token") !== token;
    if (isNew && arrival.name !== "watching") startOver({ name: "resuming", code: arrival.code });
  });
  document.addEventListener("drawn", () => unplayed && receiveView(unplayed));
  connect({
    greet,
    receive,
    report(connected) {
      if (connected) arrival = reconnected(arrival);
      report(connected);
    },
  });
  redraw();
}

/** @param {string} code */
export function watch(code) {
  const shortSide = Math.min(screen.width, screen.height);
  const isDisplay = innerWidth >= DISPLAY_PX.window && shortSide >= DISPLAY_PX.shortSide;
  if (isDisplay) location.assign(`display?table=${code}`);
  else startOver({ name: "watching", code });
}

export function stopWatching() {
  const { code } = arrival;
  startOver(recall("token") ? { name: "resuming", code } : asking(code));
}

/** In place of waiting for the memory. Only a code that was scanned since the restart is kept. */
export function joinAfresh() {
  const scanned = token && arrival.code !== recall("table") ? arrival.code : null;
  stopWaiting();
  loseSeat(null);
  startOver(asking(scanned));
}

/** @param {Ask} ask */
async function greet(ask) {
  const watching = arrival.name === "watching";
  unplayed = null;
  token = recall("token") ?? token;
  if (token && !wantsToWatch(arrival)) {
    const reply = await ask({ type: "resume", token });
    if (waitsAfter(reply, true)) table.view = null;
    if (reply.type === "ok" || isWaitingForTheMemory()) return;
    // The token may still be good. The link gives up on this greeting, and tries again.
    if (reply.code !== "bad_token") await new Promise(() => {});
    const sameTable = !arrival.code || arrival.code === recall("table");
    const reason = /** @type {Farewell|undefined} */ (reply.reason);
    loseSeat(sameTable ? (reason ?? "restarted") : null);
  }
  const { code } = arrival;
  const reply = await ask(
    code ? (watching ? { type: "watch", table: code } : peekAt(code)) : { type: "ping" },
  );
  const waits = waitsAfter(reply, !!table.view);
  if (reply.type === "error") {
    table.view = null;
    if (!waits) setArrival(refused(arrival, reply));
  } else if (code) noteTable(code, reply);
}

/** @type {(code: string, answer: Ok) => void} */
function noteTable(code, answer) {
  peeked = answer;
  setArrival(codeFound(arrival, code, answer.one_phone));
}

/** @param {Farewell|"restarted"|null} reason */
function loseSeat(reason) {
  if (arrival.name !== "watching" && recall("token") === token) remember("token", null);
  token = table.view = unplayed = null;
  setArrival(seatLost(arrival, reason));
}

/** @param {Push} message */
function receive(message) {
  if (message.type === "welcome") {
    token = message.token;
    remember("token", token);
    remember("table", arrival.code);
  } else if (message.type === "view") {
    receiveView(message);
  } else if (message.type === "bye" && message.reason !== "stopped") {
    const withdrewClaim = message.reason === "left" && !table.view?.you.seats.length;
    loseSeat(withdrewClaim ? null : message.reason);
    reintroduce();
  } else if (message.type === "bye") {
    table.stopped = true;
    redraw();
  }
}

/** @param {View} view */
function receiveView(view) {
  const rest = hasFrames(view) ? afterTheWord() : undefined;
  unplayed = rest === null ? view : null;
  if (unplayed) return;
  const last = table.view;
  const scanned = arrival.name === "resuming" && arrival.code !== recall("table") && arrival.code;
  accept(withoutAPendingPodium(view), rest?.frames);
  if (arrival.name !== "watching") remember("table", view.table);
  // The host may have changed it, and it is offered at the next party.
  const own = view.players.find(({ id }) => id === view.you.seats[0]?.id);
  if (own) remember("name", own.name);
  setArrival(viewed(arrival, view.table));
  if (scanned && scanned !== view.table) withMenu((menu) => menu.offerSwitch(view.table, scanned));
  else if (last) tellWhatChanged(view, last);
}

/** @type {(view: View) => View} Even the scores would tell who won before the big screen does. */
function withoutAPendingPodium(view) {
  if (!view.match?.podium_pending) return view;
  const players = view.players.map((each) => ({ ...each, score: 0 }));
  return { ...view, players, match: { ...view.match, podium: [], awards: [] } };
}

/** @type {(view: View, last: View) => void} What the host has done, and no screen would show. */
function tellWhatChanged(view, last) {
  const asked = last.you.claim?.player;
  const wasDenied = asked && !view.you.claim && !view.you.seats.some(({ id }) => id === asked);
  const wasInAGame = isGameOn(last);
  if (view.interrupted && wasInAGame) return; // The lobby says so.
  if (last.table !== view.table) toast(t("moved", { code: view.table }));
  else if (wasDenied) toast(t("bye.denied"));
  else if (wasInAGame && isInLobby(view)) toast(t("game_ended"));
  else if (wasInAGame && view.game !== last.game) toast(t("dealt_again"));
}

/** By this the server knows a repeated tap, a second tab, or a guest who comes back. */
function nonce() {
  remember("nonce", recall("nonce") ?? randomId());
  return recall("nonce");
}

/** @type {(state: AskingName, name: string) => Promise<void>} Checks other tables for it first. */
export async function giveName({ code, onePhone, refused: last }, name) {
  if (onePhone || last?.code === "name_in_use") return askForSeat("join", code, name);
  const reply = await request({ type: "peek", table: code, name, nonce: nonce() });
  if (reply.type === "error") setArrival(refused(arrival, reply, name));
  else if (reply.classroom) noteTable(code, reply);
  else if (reply.seat_waits && name !== claimedUnasked) {
    claimedUnasked = name;
    askForSeat("claim", code, name);
  } else if (reply.name_in_use) {
    setArrival(refused(arrival, { type: "error", code: "name_in_use" }, name));
  } else askForSeat("join", code, name);
}

/** @type {(type: "join"|"claim", code: string, name: string) => Promise<void>} */
export async function askForSeat(type, code, name) {
  clearTimeout(retryTimer);
  remember("name", name);
  const onePhone = arrival.name === "asking_name" ? arrival.onePhone : undefined;
  setArrival(codeFound(arrival, code, onePhone));
  const who = { table: code, name, nonce: nonce() };
  const reply = await request(type === "join" ? { type, ...who, wait: true } : { type, ...who });
  if (reply.type === "ok") return;
  setArrival(refused(arrival, reply, name));
  const stillWaiting = () => arrival.name === "asking_name" && arrival.refused?.asked === name;
  if (RETRIED_REFUSALS.includes(reply.code)) {
    retryTimer = setTimeout(() => stillWaiting() && askForSeat(type, code, name), RETRY_MS);
  }
}

export function forgetRefusal() {
  if (arrival.name === "asking_name" && arrival.refused)
    setArrival({ ...arrival, refused: undefined, notice: undefined });
}

/** @param {string} typed */
export async function tryCode(typed) {
  const code = typed.normalize("NFKC").replace(/\s/g, "").toUpperCase();
  const reply = await request(peekAt(code));
  if (reply.type === "ok") noteTable(code, reply);
  else setArrival(refused(arrival, reply));
  if (arrival.name === "watching") reintroduce();
}

export const peekAgain = () => arrival.name === "asking_name" && tryCode(arrival.code);
