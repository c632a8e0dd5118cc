// A connection that mends itself, and gives every request exactly one answer.
//
// It prefers a WebSocket. While it has no channel it also knocks over plain HTTP, plays on that
// if it answers first, and moves to the socket whenever one opens.

import { openPolling, openSocket } from "./channels.js";
import { recall, remember } from "./memory.js";

/** @import {Answer} from "./types.js" */

const SOCKET_WAIT_MS = 2500;
const KNOCK_MS = 400;
const HEARTBEAT_MS = 2000;
const SILENCE_MS = 3000; // after a request; any longer and the channel only looks open
const REQUEST_MS = 6000;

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
  // After a sleep a socket can look open and be dead, and a new one is quicker than finding out.
  const wake = () => document.hidden || reconnect();
  document.addEventListener("visibilitychange", wake);
  addEventListener("pageshow", (event) => event.persisted && wake());
  addEventListener("online", wake);
  addEventListener("offline", lost);
  setInterval(() => greeted && !silence && transmit({ type: "ping", ref: 0 }), HEARTBEAT_MS);
  reconnect(recall("channel") === "http" ? 0 : SOCKET_WAIT_MS);
}

/**
 * @param {Record<string, any>} message
 * @returns {Promise<Answer>} The error `offline` if no answer comes.
 */
export function request(message) {
  const text = JSON.stringify(message);
  for (const waiting of requests.values()) if (waiting.text === text) return waiting.answer;
  // The server acts on these once, however often they arrive.
  const entry = enqueue(message, { text, repeatable: "step" in message || "nonce" in message });
  setTimeout(() => entry.settle({ type: "error", code: "offline" }), REQUEST_MS);
  if (greeted) dispatch(entry);
  return entry.answer;
}

/** Start again as someone new. What was asked before no longer matters. */
export function reintroduce() {
  for (const entry of requests.values()) entry.settle({ type: "error" });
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

function lost() {
  // A channel that never got as far as a greeting must not be retried in a tight loop.
  const worked = greeted;
  drop();
  page.report(false);
  if (worked) reconnect();
  else knocking = setTimeout(knock, KNOCK_MS);
}

function reconnect(wait = recall("channel") === "http" ? 0 : KNOCK_MS) {
  drop();
  trySocket();
  knocking = setTimeout(knock, wait);
}

function trySocket() {
  socket?.close();
  socket = openSocket(listener);
}

function knock() {
  clearTimeout(knocking);
  knocking = setTimeout(knock, KNOCK_MS);
  openPolling(listener);
}

const listener = {
  async opened(fresh) {
    if (channel && !fresh.isSocket) return fresh.close();
    drop();
    channel = fresh;
    remember("channel", fresh.isSocket ? null : "http");
    if (!fresh.isSocket) trySocket();
    await page.greet((message) => dispatch(enqueue(message, { greeting: true })));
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
    // A socket that closes is mostly back at once, and the page need not flash a warning.
    if (which === channel && greeted && which.isSocket) reconnect();
    else if (which === channel) lost();
    else if (channel) return;
    else if (which.isSocket) knock();
    else page.report(false);
  },
};
