// Getting a seat and keeping it: what this phone tells the server, and what it remembers.

import { redraw } from "../shared/ui/dom.js";
import { connect, reintroduce, request } from "../shared/net/link.js";
import { randomId, recall, remember } from "../shared/storage.js";
import { confirm, toast } from "../shared/ui/overlays.js";
import { accept, isPlaying, report, table } from "../shared/table.js";
import { act } from "../shared/moves.js";
import { t } from "../shared/text/text.js";
import {
  addressOf,
  asking,
  codeFound,
  opened,
  reconnected,
  refused,
  seatLost,
  viewed,
} from "./arrival.js";

/** @import {Ask} from "../shared/net/link.js" */
/** @import {Farewell, Push, View} from "../shared/wire.js" */
/** @import {Arrival, AskingName} from "./arrival.js" */

const RETRY_MS = 3000;
const HOST_CAN_LIFT = ["table_full", "table_locked", "kept_out"];
const DISPLAY_PX = { window: 900, shortSide: 640 }; // a phone is smaller, whichever way it is held

let token = recall("token"); // the one that this tab's connection uses
let retryTimer = 0;
let arrival = opened(location, !!token);

export const currentArrival = () => arrival;

/** @param {Arrival} next */
function become(next) {
  if (addressOf(next) !== addressOf(arrival))
    history.replaceState(history.state, "", addressOf(next));
  arrival = next;
  redraw();
}

/** @param {Arrival} next */
function startOver(next) {
  table.view = null;
  become(next);
  reintroduce();
}

export function enter() {
  // Another tab took a seat. Of a seat that ends, the server tells every tab.
  addEventListener("storage", () => {
    const isNew = recall("token") && recall("token") !== token;
    if (isNew && arrival.name !== "watching") startOver({ name: "resuming", code: arrival.code });
  });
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

/** @param {Ask} ask */
async function greet(ask) {
  const watching = arrival.name === "watching";
  token = recall("token") ?? token;
  if (token && !addressOf(arrival).endsWith("?watch")) {
    const reply = await ask({ type: "resume", token });
    if (reply.type === "ok") return;
    // The token may still be good. The link gives up on this greeting, and tries again.
    if (reply.code !== "bad_token") await new Promise(() => {});
    const sameTable = !arrival.code || arrival.code === recall("table");
    loseSeat(sameTable ? (reply.reason ?? "restarted") : null);
  }
  const { code } = arrival;
  const reply = await ask(
    code ? { type: watching ? "watch" : "peek", table: code } : { type: "ping" },
  );
  if (reply.type === "error") {
    table.view = null;
    become(refused(arrival, reply));
  } else if (code) become(codeFound(arrival, code, reply.one_phone));
}

/** @param {Farewell|"restarted"|null} reason */
function loseSeat(reason) {
  if (arrival.name !== "watching" && recall("token") === token) remember("token", null);
  token = table.view = null;
  become(seatLost(arrival, reason));
}

/** @param {Push} message */
function receive(message) {
  if (message.type === "welcome") {
    token = message.token;
    remember("token", token);
    remember("table", arrival.code);
  } else if (message.type === "view") {
    arrive(message);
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
function arrive(view) {
  const last = table.view;
  const scanned = arrival.name === "resuming" && arrival.code !== recall("table") && arrival.code;
  accept(withoutAPendingPodium(view));
  if (arrival.name !== "watching") remember("table", view.table);
  // The host may have changed it, and it is offered at the next party.
  const own = view.players.find(({ id }) => id === view.you.seats[0]?.id);
  if (own) remember("name", own.name);
  become(viewed(arrival, view.table));
  if (scanned && scanned !== view.table) offerSwitch(view.table, scanned);
  else if (last) tellWhatChanged(view, last);
}

/** @type {(view: View) => View} The scores too would tell who has won, before the big screen does. */
function withoutAPendingPodium(view) {
  if (!view.match?.podium_pending) return view;
  const players = view.players.map((each) => ({ ...each, score: 0 }));
  return { ...view, players, match: { ...view.match, podium: [], awards: [] } };
}

/** @type {(view: View, last: View) => void} What the host has done, and no screen would show. */
function tellWhatChanged(view, last) {
  const asked = last.you.claim?.player;
  const wasDenied = asked && !view.you.claim && !view.you.seats.some(({ id }) => id === asked);
  const wasInAGame = last.awaits !== "deal";
  if (last.table !== view.table) toast(t("moved", { code: view.table }));
  else if (wasDenied) toast(t("bye.denied"));
  else if (wasInAGame && view.phase === "lobby") toast(t("game_ended"));
  else if (wasInAGame && view.game !== last.game) toast(t("dealt_again"));
}

/** @type {(code: string, other: string) => Promise<void>} */
async function offerSwitch(code, other) {
  const seats = () => table.view?.you.seats ?? [];
  // Leaving a game would reveal a role, which a stray scan must never lead to.
  const isFree = () => seats().length > 0 && !seats().some(({ id }) => isPlaying(id));
  if (!isFree() || (await request({ type: "peek", table: other })).type !== "ok") return;
  const question = () => isFree() && t("switch_table", { code, other, n: seats().length });
  if (await confirm(t("leave"), question)) act({ type: "switch_table", table: other });
}

/** It makes a repeated tap or a second tab the same seat, and one who comes back the same person. */
function nonce() {
  remember("nonce", recall("nonce") ?? randomId());
  return recall("nonce");
}

/** @type {(state: AskingName, name: string) => Promise<void>} First, is it theirs at another table? */
export async function giveName({ code, onePhone, refused: last }, name) {
  if (onePhone || last?.code === "name_in_use") return sitDown("join", code, name);
  const reply = await request({ type: "peek", table: code, name, nonce: nonce() });
  if (reply.type === "error") become(refused(arrival, reply, name));
  else if (reply.name_in_use)
    become(refused(arrival, { type: "error", code: "name_in_use" }, name));
  else sitDown("join", code, name);
}

/** @type {(type: "join"|"claim", code: string, name: string) => Promise<void>} */
export async function sitDown(type, code, name) {
  clearTimeout(retryTimer);
  remember("name", name);
  become(codeFound(arrival, code, arrival.name === "asking_name" ? arrival.onePhone : undefined));
  const fields = { table: code, name, nonce: nonce() };
  const reply = await request(
    type === "join" ? { type, ...fields, wait: true } : { type, ...fields },
  );
  if (reply.type === "ok") return;
  become(refused(arrival, reply, name));
  const stillWaiting = () => arrival.name === "asking_name" && arrival.refused?.asked === name;
  if (HOST_CAN_LIFT.includes(reply.code)) {
    retryTimer = setTimeout(() => stillWaiting() && sitDown(type, code, name), RETRY_MS);
  }
}

export function forgetRefusal() {
  if (arrival.name === "asking_name" && arrival.refused)
    become({ ...arrival, refused: undefined, notice: undefined });
}

/** @param {string} typed */
export async function tryCode(typed) {
  const code = typed.normalize("NFKC").replace(/\s/g, "").toUpperCase();
  const reply = await request({ type: "peek", table: code });
  become(reply.type === "ok" ? codeFound(arrival, code, reply.one_phone) : refused(arrival, reply));
  if (arrival.name === "watching") reintroduce();
}
