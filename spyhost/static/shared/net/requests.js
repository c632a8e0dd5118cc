// The requests that wait for an answer. Each gets exactly one, whatever becomes of the connection.

/** @import {Answer, Request} from "../wire.js" */
/** @import {Reply} from "../types.js" */
/**
 * @typedef {{ref: number, message: Request, state: "greeting"|"queued"|"sent",
 *   reply: Promise<Reply>, resolve: (reply: Reply) => void}} Pending
 */

const TIMEOUT_MS = 6000;

/** @type {Map<number, Pending>} */
export const pending = new Map();
let refs = 0;

/** @type {(message: Request, state: "greeting"|"queued") => Pending} */
export function add(message, state) {
  const ref = ++refs;
  /** @type {Pending["resolve"]} */
  let resolve = () => {};
  /** @type {Promise<Reply>} */
  const reply = new Promise((settle) => (resolve = settle));
  const entry = { ref, message, state, reply, resolve };
  pending.set(ref, entry);
  if (state === "queued") setTimeout(() => fail(entry, "offline"), TIMEOUT_MS);
  return entry;
}

/** @param {Request} message */
export function repeatOf(message) {
  const last = [...pending.values()].pop();
  return JSON.stringify(last?.message) === JSON.stringify(message) ? last : undefined;
}

/** @param {Answer} answer */
export function settle(answer) {
  const entry = pending.get(answer.ref ?? 0);
  if (entry && pending.delete(entry.ref)) entry.resolve(answer);
}

/** @type {(entry: Pending, code: "offline"|"abandoned") => void} */
function fail({ ref, resolve }, code) {
  if (pending.delete(ref)) resolve({ type: "error", code });
}

/** What may have arrived is sent again only if arriving twice does no harm. */
export function loseChannel() {
  for (const entry of pending.values()) {
    const { message, state } = entry;
    const isAMove = "step" in message && message.type !== "say";
    const repeatable = isAMove || "nonce" in message || message.type === "peek";
    // The next channel is greeted afresh.
    if (state === "greeting") pending.delete(entry.ref);
    else if (state === "sent" && !repeatable) fail(entry, "offline");
  }
}

export function abandon() {
  for (const entry of pending.values()) if (entry.state !== "greeting") fail(entry, "abandoned");
}
