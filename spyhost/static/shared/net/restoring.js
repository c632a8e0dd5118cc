// Waiting for a server that has just started to be given its memory by the big screen.

import { reconnect } from "./link.js";

/** @import {Reply} from "../types.js" */

const RETRY_MS = 2500; // 24 tries a minute, of the 30 wrong ones that an address is allowed

let timer = 0;

export const isWaitingForTheMemory = () => !!timer;

export function stopWaiting() {
  clearTimeout(timer);
  timer = 0;
}

/**
 * Whether this answer to a greeting means waiting. If so, the page will soon greet again.
 * @param {Reply} reply
 * @param {boolean} wasAtATable Its tries may have been used up by others at the same address.
 */
export function waitsAfter(reply, wasAtATable) {
  const waits =
    reply.type === "error" &&
    (reply.reason === "restoring" || (reply.code === "too_fast" && (wasAtATable || !!timer)));
  stopWaiting();
  if (waits) timer = setTimeout(reconnect, RETRY_MS);
  return waits;
}
