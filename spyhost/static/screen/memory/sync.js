// The memory is the settings, lists and played pairs that this browser keeps between runs. It is
// sent to each new server once, and then saved whenever the server announces a new revision.
//
// The server writes the text and reads it; docs/memory.md has the format.

import { key } from "../../controls/key.js";
import { recall, remember } from "../../shared/storage.js";
import { table } from "../../shared/table.js";
import { redraw } from "../../shared/ui/dom.js";
import { memoryListeners, party } from "../connection.js";
import { askToPersist, keepDamagedCopy, PLACES, store } from "./storage.js";

/** @import {Place} from "./storage.js" */
/** @typedef {"damaged"|"later_release"|"too_much"|"cannot_store"} Problem */
/** @typedef {"whole"|"in_part"|"unreadable"|"later_release"|"too_much"} Outcome */

const FORMAT_VERSION = 2;
const RETRY_MS = 2000;

/** @type {Set<Problem>} What the host should know about this browser's memory. */
export const problems = new Set();
/** @type {Map<Place, string>} Those that may not be written, with the key of that server. */
const readOnly = new Map();
let isBusy = false;
let savedVersion = "";
/** @type {boolean|undefined} Whether there were lists when persistence was last asked for. */
let askedWithLists;

/**
 * It fails unless the server that has this key answers. One key serves for a whole save, so that
 * nothing is saved from a server that was not given the memory.
 * @type {(path: string, hostKey: string, body?: string) => Promise<Response>}
 */
export async function askServer(path, hostKey, body) {
  const headers = { Authorization: `Bearer ${hostKey}` };
  const response = await fetch(path, { method: body ? "POST" : "GET", headers, body });
  if (!response.ok && !(body && response.status === 400)) throw new Error(`${response.status}`);
  return response;
}

/** @type {(path: string, hostKey: string, text: string) => Promise<Outcome>} */
export async function restore(path, hostKey, text) {
  const response = await askServer(path, hostKey, text);
  if (response.ok) return Number(response.headers.get("Memory-Skipped")) ? "in_part" : "whole";
  if ((await response.json()).code === "too_many_lists") return "too_much";
  return isFromALaterRelease(text) ? "later_release" : "unreadable";
}

/** @param {string} text */
function isFromALaterRelease(text) {
  try {
    return JSON.parse(text).version > FORMAT_VERSION;
  } catch {
    return false;
  }
}

/**
 * Returns whether the place may now be written, because nothing would be lost by that.
 * @type {(place: Place, hostKey: string) => Promise<boolean>}
 */
async function restoreFrom(place, hostKey) {
  const text = await place.read("memory").catch(() => undefined);
  if (!text) return text !== undefined;
  const outcome = await restore("memory", hostKey, text);
  if (outcome === "whole") return true;
  const isDamaged = outcome === "in_part" || outcome === "unreadable";
  problems.add(isDamaged ? "damaged" : outcome);
  return isDamaged && keepDamagedCopy(text);
}

/** @param {string} hostKey Each place's memory is first restored, once for each server. */
async function placesToWrite(hostKey) {
  const places = [];
  for (const place of PLACES) {
    if (readOnly.get(place) === hostKey) continue;
    if (recall(place.givenTo) === hostKey || (await restoreFrom(place, hostKey))) {
      remember(place.givenTo, hostKey);
      places.push(place);
    } else {
      readOnly.set(place, hostKey);
    }
  }
  return places;
}

/** @param {string} hostKey */
async function save(hostKey) {
  const places = await placesToWrite(hostKey);
  const response = await askServer("memory", hostKey);
  if (await store("memory", await response.text(), places)) problems.delete("cannot_store");
  else problems.add("cannot_store");
  // A server that is stopping may open this page only so that it saves.
  if (table.stopped && !table.view) {
    party.whyNoTable = problems.has("cannot_store") ? "memory.not_saved" : "memory.saved";
  }
  redraw();
  const revision = response.headers.get("Memory-Revision");
  await askServer(`memory/saved?revision=${revision}`, hostKey, "{}");
}

function requestPersistence() {
  const hasLists = !!table.view?.you.controls?.lists?.length;
  if (askedWithLists !== true && askedWithLists !== hasLists) askToPersist(hasLists);
  askedWithLists ||= hasLists;
}

async function saveIfChanged() {
  const hostKey = key();
  const version = `${hostKey} ${table.stopped ? "stopped" : party.memoryRevision}`;
  if (isBusy || version === savedVersion) return;
  isBusy = true;
  savedVersion = version;
  try {
    await save(hostKey);
    requestPersistence();
  } catch {
    setTimeout(tryAgain, RETRY_MS);
  }
  isBusy = false;
  saveIfChanged();
}

/** A page that is cut off need not try: it is sent the revision again when it is back. */
function tryAgain() {
  if (table.stopped) return;
  savedVersion = "";
  if (table.view && !table.cutOff) saveIfChanged();
}

export const startSaving = () => memoryListeners.add(saveIfChanged);
