// The connection to the server, which reconnects by itself.
//
//     searching -> greeting -> ready, and from either back to searching
//
// It prefers a WebSocket. While searching it also tries plain HTTP, plays on that if it answers
// first, and moves to the socket whenever one opens.

import { patched } from "./changes.js";
import { openPolling, openSocket, PING } from "./channels.js";
import { randomId } from "../storage.js";
import * as requests from "./requests.js";

/** @import {Channel, Listener} from "./channels.js" */
/** @import {Reply} from "../types.js" */
/** @import {Change, Push, Request, View} from "../wire.js" */
/**
 * @typedef {{name: "searching", channel: null} | {name: "greeting"|"ready", channel: Channel}} State
 * @typedef {(message: Request) => Promise<Reply>} Ask
 * @typedef {object} Page
 * @property {(ask: Ask) => Promise<unknown>} greet Introduces each channel. Requests wait for it.
 * @property {(message: Exclude<Push, Change>) => void} receive
 * @property {(connected: boolean) => void} report
 */

const RETRY_MS = 400;
const HEARTBEAT_MS = 2000;
const SILENCE_MS = 3000; // after a request; any longer and the channel only looks open
const STUCK_MS = 8000; // of searching or greeting, after which it starts afresh
const LONG_LOST_MS = 60_000; // of being cut off, after which the game has probably been stopped
const IDLE_CONNECTIONS = 6; // what a browser keeps open to one server
const INTRODUCTIONS = ["join", "claim", "resume", "watch", "host"];
const PADDED_TO = 80; // so that the size of a ballot does not tell for whom
const PAGE_ID = randomId(); // lets the server end this page's earlier connections

/** @type {Page} */
let page;
/** @type {State} */
let state = { name: "searching", channel: null };
/** @type {Channel|null} The one being tried, or in use. */
let socket = null;
/** @type {View|undefined} The last on this channel, to which a change applies. */
let view;
let retryTimer = 0;
let silenceTimer = 0;
let stuckTimer = 0;
let longLostTimer = 0;
let isLongLost = false;

/** @param {Page} handlers */
export function connect(handlers) {
  page = handlers;
  document.addEventListener("visibilitychange", wake);
  addEventListener("pageshow", (event) => event.persisted && wake());
  addEventListener("online", wake);
  addEventListener("offline", lost);
  setInterval(heartbeat, HEARTBEAT_MS);
  reconnect();
}

/**
 * It runs during a greeting too, because a channel can die between the view and the answer.
 * It gives the view's version, so that the server notices if the last change went missing.
 */
function heartbeat() {
  if (state.channel && !silenceTimer) transmit({ ...PING, version: view?.version });
}

/** False at once when in doubt, whereas `report` waits until an attempt has failed. */
export const isConnected = () => state.name === "ready";

/** Whether it has been cut off for so long that the last view is no longer to be believed. */
export const isLongCutOff = () => isLongLost;

/** @param {boolean} connected */
function report(connected) {
  if (connected) {
    clearTimeout(longLostTimer);
    longLostTimer = 0;
    isLongLost = false;
  } else {
    longLostTimer ||= setTimeout(() => {
      isLongLost = true;
      page.report(false);
    }, LONG_LOST_MS);
  }
  page.report(connected);
}

/** @type {Ask} The error is `offline` if no answer comes. */
export function request(message) {
  const entry = requests.repeatOf(message) ?? requests.add(message, "queued");
  if (isConnected() && entry.state === "queued") send(entry);
  return entry.reply;
}

/** Start again as someone new. What was asked before no longer matters. */
export function reintroduce() {
  requests.abandon();
  reconnect();
}

export function reconnect() {
  search();
  trySocket();
}

/** @param {requests.Pending} entry */
function send(entry) {
  const { message, ref } = entry;
  if (entry.state === "queued") entry.state = "sent";
  const who = { page: PAGE_ID, language: document.documentElement.lang, changes: true };
  transmit({ ...message, ref, ...(INTRODUCTIONS.includes(message.type) && who) });
}

/** @param {Request} message */
function transmit(message) {
  silenceTimer ||= setTimeout(lost, SILENCE_MS);
  state.channel?.send(JSON.stringify(message).padEnd(PADDED_TO));
}

function stopSilenceTimer() {
  clearTimeout(silenceTimer);
  silenceTimer = 0;
}

/** @param {State} next */
function leaveChannelFor(next) {
  state.channel?.close();
  state = next;
  view = undefined;
  stopSilenceTimer();
  clearTimeout(retryTimer);
  clearTimeout(stuckTimer);
  stuckTimer = setTimeout(reconnect, STUCK_MS);
  requests.loseChannel();
}

function search() {
  leaveChannelFor({ name: "searching", channel: null });
  retryTimer = setTimeout(tryPolling, RETRY_MS);
}

function lost() {
  // A channel that never got as far as a greeting must not be retried in a tight loop.
  const worked = isConnected();
  search();
  report(false);
  if (worked) trySocket();
}

// After a sleep a connection can look open and be dead, and a new one is quicker than finding out.
function wake() {
  if (document.hidden) return;
  if (state.channel && !state.channel.isSocket) closeDeadConnections();
  reconnect();
}

/** Plain HTTP would reuse them, so each gets a request, and closes when that is given up. */
function closeDeadConnections() {
  for (let count = 0; count < IDLE_CONNECTIONS; count++) {
    const probe = openPolling(listener);
    setTimeout(() => probe === state.channel || probe.close(), RETRY_MS);
  }
}

function trySocket() {
  socket?.close();
  try {
    socket = openSocket(listener);
  } catch {
    socket = null; // a browser that forbids sockets
  }
}

function tryPolling() {
  clearTimeout(retryTimer);
  retryTimer = setTimeout(tryPolling, RETRY_MS);
  openPolling(listener);
}

/** @param {Channel} channel */
async function greet(channel) {
  leaveChannelFor({ name: "greeting", channel });
  if (!channel.isSocket) trySocket();
  await page.greet((message) => {
    // A greeting ends with its channel: what it asks after that is never answered.
    if (state.channel !== channel) return new Promise(() => {});
    const entry = requests.add(message, "greeting");
    send(entry);
    return entry.reply;
  });
  if (state.channel !== channel) return;
  state = { name: "ready", channel };
  clearTimeout(stuckTimer);
  requests.pending.forEach(send);
  report(true);
}

/** @type {Listener} */
const listener = {
  opened(channel) {
    if (state.name === "searching") greet(channel);
    else if (!channel.isSocket) channel.close();
    else if (!requests.pending.size) greet(channel);
    // Moving to the socket now would lose the answers that are on their way.
    else setTimeout(() => channel === socket && listener.opened(channel), 50);
  },

  received(channel, message) {
    if (channel !== state.channel) return;
    stopSilenceTimer();
    if (message.type === "ok" || message.type === "error") requests.settle(message);
    else if (message.type === "view") page.receive((view = message));
    else if (message.type !== "change") page.receive(message);
    else if (view && message.view.version === view.version + 1) {
      page.receive((view = patched(view, message.view)));
    } else reconnect(); // one was missed, and a new connection starts with a whole view
  },

  failed(channel) {
    if (channel === socket) socket = null;
    if (state.name === "searching") {
      if (channel.isSocket) tryPolling();
      else report(false);
    } else if (channel === state.channel) {
      // A channel that closes is mostly back at once, and the page need not flash a warning.
      if (state.name === "ready") reconnect();
      else lost();
    }
  },
};
