// The big screen saves a result before it shows it, so that a restart never takes back what the
// room has seen. A wrong guess waits for a save too, or the delay would tell it from a right one.

import { isConnected, request } from "../../shared/net/link.js";
import { noteStored, unstored } from "./problems.js";
import { saveTheEvening } from "./saving.js";

/** @import {Overview, TableSummary, View} from "../../shared/wire.js" */
/** @typedef {{isReady: boolean, show: () => void}} Waiting */

const LONGEST_WAIT_MS = 2000; // Less than a guess's suspense, so that its stamp is never late.

/** @type {Waiting[]} In the order of arrival. What follows a result waits behind it. */
let queue = [];
let lastResult = "";
/** @type {TableSummary[]} */
let lastTables = [];

/**
 * Call `show` with the message: at once, unless it has a new result or follows one that waits.
 * @type {(message: View|Overview, show: (message: View|Overview) => void) => void}
 */
export function showOnceSaved(message, show) {
  const isNew = message.type === "view" ? hasANewResult(message) : hasANewWinner(message);
  // A host who has been told that nothing is stored is not kept waiting for it again.
  const mustWait = isNew && !unstored.has("evening");
  if (!mustWait && !queue.length) return show(message);
  const arrivedAt = performance.now();
  const waiting = { isReady: !mustWait, show: () => show(aged(message, arrivedAt)) };
  queue.push(waiting);
  if (mustWait) saveFor(waiting);
}

/** For a new connection, which may be to a server that has never heard of what is waiting. */
export function dropUnsavedResults() {
  queue = [];
  lastResult = "";
  lastTables = [];
}

/** @param {View} view */
function hasANewResult({ table, step, winner, match, result }) {
  const before = lastResult;
  const hasOne = winner || match?.podium || result?.kind === "guessed";
  lastResult = hasOne ? `${table} ${step} ${!!match?.podium}` : "";
  return !!hasOne && lastResult !== before;
}

/** @param {Overview} overview Or a guess, which may have made one. */
function hasANewWinner({ tables }) {
  const before = new Map(lastTables.map((each) => [each.code, each]));
  lastTables = tables;
  return tables.some(({ code, winner, phase }) => {
    const last = before.get(code);
    return (winner && winner !== last?.winner) || (last?.phase === "guess" && phase !== "guess");
  });
}

/**
 * The wait counts as part of the animation, which therefore keeps time with the phones'.
 * @type {(message: View|Overview, arrivedAt: number) => View|Overview}
 */
function aged(message, arrivedAt) {
  if (message.type !== "view") return message;
  const waited = (performance.now() - arrivedAt) / 1000;
  return { ...message, shown_for: (message.shown_for ?? 0) + waited };
}

/** @param {Waiting} waiting */
function saveFor(waiting) {
  const timer = setTimeout(() => giveUpOn(waiting), LONGEST_WAIT_MS);
  function saved() {
    clearTimeout(timer);
    release(waiting);
  }
  saveTheEvening().then(saved, () => {});
}

/** @param {Waiting} waiting The party goes on without the save, but only if the server is alive. */
async function giveUpOn(waiting) {
  await request({ type: "ping" });
  if (!isConnected() || waiting.isReady || !queue.includes(waiting)) return;
  noteStored("evening", false);
  release(waiting);
}

/** @param {Waiting} waiting */
function release(waiting) {
  waiting.isReady = true;
  while (queue[0]?.isReady) queue.shift()?.show();
}
