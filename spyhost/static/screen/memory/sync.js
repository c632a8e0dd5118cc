// Giving the stored memory to each new server, and then saving whatever it announces.
//
// The server writes the text and reads it; docs/memory.md has the format.

import { key } from "../../controls/key.js";
import { redraw } from "../../shared/ui/dom.js";
import { recall, remember } from "../../shared/storage.js";
import { table } from "../../shared/table.js";
import { askToPersist, keepAside, PLACES, store } from "./storage.js";
import { memoryListeners, room } from "../connection.js";

/** @import {Place} from "./storage.js" */
/** @typedef {"damaged"|"later_release"|"too_much"|"cannot_store"} Trouble */
/** @typedef {"whole"|"in_part"|"unreadable"|"later_release"|"too_much"} Outcome */

const VERSION = 1;
const RETRY_MS = 2000;

/** @type {Set<Trouble>} What the host should know about this browser's memory. */
export const troubles = new Set();
/** @type {Map<Place, string>} Those that may not be written, with the key of that server. */
const leftAlone = new Map();
let isBusy = false;
let savedFor = "";
/** @type {boolean|undefined} Whether there were lists when persistence was last asked for. */
let askedWithLists;

/**
 * It fails unless the server that has this key answers. One key serves for a whole save, so that
 * nothing is saved from a server that was not given the memory.
 * @type {(path: string, hostKey: string, body?: string) => Promise<Response>}
 */
export async function ask(path, hostKey, body) {
  const headers = { Authorization: `Bearer ${hostKey}` };
  const response = await fetch(path, { method: body ? "POST" : "GET", headers, body });
  if (!response.ok && !(body && response.status === 400)) throw new Error(`${response.status}`);
  return response;
}

/** @type {(path: string, hostKey: string, text: string) => Promise<Outcome>} */
export async function give(path, hostKey, text) {
  const response = await ask(path, hostKey, text);
  if (response.ok) return Number(response.headers.get("Memory-Skipped")) ? "in_part" : "whole";
  if ((await response.json()).code === "too_many_lists") return "too_much";
  return isFromALaterRelease(text) ? "later_release" : "unreadable";
}

/** @param {string} text */
function isFromALaterRelease(text) {
  try {
    return JSON.parse(text).version > VERSION;
  } catch {
    return false;
  }
}

/**
 * Returns whether the place may now be written, because nothing would be lost by that.
 * @type {(place: Place, hostKey: string) => Promise<boolean>}
 */
async function giveBack(place, hostKey) {
  const text = await place.read("memory").catch(() => undefined);
  if (!text) return text !== undefined;
  const outcome = await give("memory", hostKey, text);
  if (outcome === "whole") return true;
  const isDamaged = outcome === "in_part" || outcome === "unreadable";
  troubles.add(isDamaged ? "damaged" : outcome);
  return isDamaged && keepAside(text);
}

/** @param {string} hostKey Each is given once to each server. */
async function placesToWrite(hostKey) {
  const places = [];
  for (const place of PLACES) {
    if (leftAlone.get(place) === hostKey) continue;
    if (recall(place.givenTo) === hostKey || (await giveBack(place, hostKey))) {
      remember(place.givenTo, hostKey);
      places.push(place);
    } else {
      leftAlone.set(place, hostKey);
    }
  }
  return places;
}

/** @param {string} hostKey */
async function save(hostKey) {
  const places = await placesToWrite(hostKey);
  const response = await ask("memory", hostKey);
  if (await store("memory", await response.text(), places)) troubles.delete("cannot_store");
  else troubles.add("cannot_store");
  // A page that a stop has opened has nothing else to show.
  if (table.stopped && !table.view) {
    room.trouble = troubles.has("cannot_store") ? "memory.not_saved" : "memory.saved";
  }
  redraw();
  await ask(`memory/saved?revision=${response.headers.get("Memory-Revision")}`, hostKey, "{}");
}

function keepItForLong() {
  const hasLists = !!table.view?.you.controls?.lists?.length;
  if (askedWithLists !== true && askedWithLists !== hasLists) askToPersist(hasLists);
  askedWithLists ||= hasLists;
}

async function keepUp() {
  const hostKey = key();
  const news = `${hostKey} ${table.stopped ? "stopped" : room.memoryRevision}`;
  if (isBusy || news === savedFor) return;
  isBusy = true;
  savedFor = news;
  try {
    await save(hostKey);
    keepItForLong();
  } catch {
    setTimeout(tryAgain, RETRY_MS);
  }
  isBusy = false;
  keepUp();
}

/** A page that is cut off is sent the overview again when it is back. */
function tryAgain() {
  if (table.stopped) return;
  savedFor = "";
  if (table.view && !table.cutOff) keepUp();
}

export const saveWhatIsAnnounced = () => memoryListeners.add(keepUp);
