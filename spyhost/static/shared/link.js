// A connection that mends itself, and gives every request exactly one answer.
//
// It prefers a WebSocket. While it has no channel it also knocks over plain HTTP, plays on that
// if it answers first, and moves to the socket whenever one opens.

import { openPolling, openSocket, PING } from "./channels.js";

/** @import {Answer} from "./types.js" */

const KNOCK_MS = 400;
const HEARTBEAT_MS = 2000;
const SILENCE_MS = 3000; // after a request; any longer and the channel only looks open
const REQUEST_MS = 6000;
const IDLE_CONNECTIONS = 6; // what a browser keeps open to one server

let page;
let channel = null;
let socket = null;
let greeted = false;
let knocking, silence;
let refs = 0;
const requests = new Map();

/**
 * @param {object} handlers
 * @param {(ask: (message: object) => Promise<Answer>) => Promise<void>} handlers.greet
 *   Introduces each new channel. Other requests wait for it.
 * @param {(message: any) => void} handlers.receive
 * @param {(connected: boolean) => void} handlers.report
 */
export function connect(handlers) {
  page = handlers;
  document.addEventListener("visibilitychange", wake);
  addEventListener("pageshow", (event) => event.persisted && wake());
  addEventListener("online", wake);
  addEventListener("offline", lost);
  setInterval(() => greeted && !silence && transmit(PING), HEARTBEAT_MS);
  reconnect();
}

/** False at once when in doubt, whereas `report` waits until an attempt has failed. */
export const isConnected = () => greeted;

/**
 * @param {Record<string, any>} message
 * @returns {Promise<Answer>} The error `offline` if no answer comes.
 */
export function request(message) {
  const text = JSON.stringify(message);
  const last = [...requests.values()].pop();
  if (last?.text === text) return last.answer;
  // These do no harm by arriving twice.
  const repeatable = "step" in message || "nonce" in message || message.type === "peek";
  const entry = enqueue(message, { text, repeatable });
  setTimeout(() => entry.settle({ type: "error", code: "offline" }), REQUEST_MS);
  if (greeted) dispatch(entry);
  return entry.answer;
}

/** Start again as someone new. What was asked before no longer matters. */
export function reintroduce() {
  for (const entry of requests.values()) if (!entry.greeting) entry.settle({ type: "error" });
  reconnect();
}

function enqueue(message, entry) {
  const ref = ++refs;
  entry.message = { ...message, ref };
  entry.answer = new Promise((resolve) => {
    entry.settle = (answer) => requests.delete(ref) && resolve(answer);
  });
  requests.set(ref, entry);
  return entry;
}

function dispatch(entry) {
  entry.sent = true;
  transmit(entry.message);
  return entry.answer;
}

function transmit(message) {
  silence ||= setTimeout(lost, SILENCE_MS);
  channel.send(JSON.stringify(message));
}

function heard() {
  clearTimeout(silence);
  silence = null;
}

function drop() {
  channel?.close();
  channel = null;
  greeted = false;
  heard();
  clearTimeout(knocking);
  for (const [ref, entry] of requests) {
    if (entry.greeting) requests.delete(ref);
    else if (entry.sent && !entry.repeatable) entry.settle({ type: "error", code: "offline" });
  }
}

// After a sleep a connection can look open and be dead, and a new one is quicker than finding out.
function wake() {
  if (document.hidden) return;
  // Plain HTTP would reuse the dead ones, so each gets a request, and closes when that is given up.
  if (channel && !channel.isSocket) {
    for (let count = 0; count < IDLE_CONNECTIONS; count++) {
      const probe = openPolling(listener);
      setTimeout(() => probe === channel || probe.close(), KNOCK_MS);
    }
  }
  reconnect();
}

function lost() {
  // A channel that never got as far as a greeting must not be retried in a tight loop.
  const worked = greeted;
  drop();
  page.report(false);
  if (worked) reconnect();
  else knocking = setTimeout(knock, KNOCK_MS);
}

export function reconnect() {
  drop();
  knocking = setTimeout(knock, KNOCK_MS);
  trySocket();
}

function trySocket() {
  socket?.close();
  try {
    socket = openSocket(listener);
  } catch {
    socket = null; // a browser that forbids sockets
  }
}

function knock() {
  clearTimeout(knocking);
  knocking = setTimeout(knock, KNOCK_MS);
  openPolling(listener);
}

const listener = {
  async opened(fresh) {
    if (channel && !fresh.isSocket) return fresh.close();
    // Moving to the socket now would lose the answers that are on their way.
    if (channel && requests.size)
      return setTimeout(() => fresh === socket && listener.opened(fresh), 50);
    drop();
    channel = fresh;
    if (!fresh.isSocket) trySocket();
    // A greeting ends with its channel: what it asks after that is never answered.
    const ask = (message) =>
      channel === fresh ? dispatch(enqueue(message, { greeting: true })) : new Promise(() => {});
    await page.greet(ask);
    if (channel !== fresh) return;
    greeted = true;
    requests.forEach(dispatch);
    page.report(true);
  },

  received(from, message) {
    if (from !== channel) return;
    heard();
    if ("ref" in message) requests.get(message.ref)?.settle(message);
    else page.receive(message);
  },

  failed(which) {
    if (which === socket) socket = null;
    // A channel that closes is mostly back at once, and the page need not flash a warning.
    if (which === channel && greeted) reconnect();
    else if (which === channel) lost();
    else if (channel) return;
    else if (which.isSocket) knock();
    else page.report(false);
  },
};
