// Saving the memory whenever the server announces a new revision. It has two parts, which are saved
// apart: the evening is small and changes often, and the rest holds the lists and the club.

import { key } from "../../controls/key.js";
import { isConnected } from "../../shared/net/link.js";
import { table } from "../../shared/table.js";
import { giveWhatIsStored, NAMES } from "./giving.js";
import { noteStored, noticingAHang, problems } from "./problems.js";
import { askServer, eveningIdIn, hasALesson, hasAnEvening } from "./server.js";
import { askToPersist, dropDamagedCopies, store } from "./storage.js";

/** @import {Overview} from "../../shared/wire.js" */
/** @import {Part} from "./problems.js" */
/** @import {Place} from "./storage.js" */
/**
 * @typedef {object} Saver All that belongs to one run of the server.
 * @property {string} hostKey
 * @property {Promise<Place[]>|null} places Where it may write, once the memory has been given.
 * @property {Record<Part, () => Promise<void>>} save It fails if the server does not answer.
 * @property {Map<Part, number>} revisions The latest that are saved, or being saved.
 */

const RETRY_MS = 2000;
const SAVED_AS = { rest: "revision", evening: "evening_revision" };

/** @type {Saver|undefined} */
let latest;
/** @type {boolean|undefined} Whether there were lists when persistence was last asked for. */
let askedWithLists;

function currentSaver() {
  if (latest?.hostKey === key()) return latest;
  problems.clear();
  /** @param {Part} part */
  const saveOf = (part) => oneAtATime(() => save(saver, part));
  /** @type {Saver} */
  const saver = {
    hostKey: key(),
    places: null,
    save: { rest: saveOf("rest"), evening: saveOf("evening") },
    revisions: new Map(),
  };
  return (latest = saver);
}

/**
 * Each call resolves after a run that began after it. Calls that wait for the same run share it.
 * @param {() => Promise<void>} run
 */
function oneAtATime(run) {
  let last = Promise.resolve();
  let isQueued = false;
  function start() {
    isQueued = false;
    return run();
  }
  return () => {
    if (!isQueued) last = last.then(start, start);
    isQueued = true;
    return last;
  };
}

/** @param {Saver} saver */
const placesOf = (saver) =>
  (saver.places ??= giveWhatIsStored(saver.hostKey).catch((error) => {
    saver.places = null;
    throw error;
  }));

/** @type {(saver: Saver, part: Part) => Promise<void>} */
async function save(saver, part) {
  const places = await placesOf(saver);
  const response = await askServer(`memory?part=${part}`, saver.hostKey);
  const copy = { text: await response.text(), order: response.headers.get("Evening-Order") ?? "" };
  // An evening that is over has moved into the rest, which must be stored before it is replaced.
  const over =
    part === "evening" ? await noticingAHang(part, otherEvenings(places, copy.text)) : [];
  if (over.length) {
    await saver.save.rest();
    // Nothing of a lesson's pupils outlasts its evening, and a copy that was cut short may be one.
    const erasing = dropDamagedCopies(over.some(hasALesson) ? hasAnEvening : hasALesson);
    await noticingAHang(part, erasing);
  }
  noteStored(part, await noticingAHang(part, store(NAMES[part], copy, places)));
  const revision = response.headers.get("Memory-Revision");
  askServer(`memory/saved?${SAVED_AS[part]}=${revision}`, saver.hostKey, "{}").catch(() => {});
  requestPersistence();
}

/** @type {(places: Place[], text: string) => Promise<string[]>} Those that are stored. */
async function otherEvenings(places, text) {
  const stored = await Promise.all(places.map((it) => it.read(NAMES.evening).catch(() => null)));
  return stored.flatMap((each) => (each && eveningIdIn(each) !== eveningIdIn(text) ? each : []));
}

function requestPersistence() {
  const hasLists = !!table.view?.you.controls?.lists?.length;
  if (askedWithLists !== true && askedWithLists !== hasLists) askToPersist(hasLists);
  askedWithLists ||= hasLists;
}

/** @type {(saver: Saver, part: Part, revision: number) => void} */
function saveRevision(saver, part, revision) {
  if (saver.revisions.get(part) === revision) return;
  saver.revisions.set(part, revision);
  // A page that is cut off need not try again: it is sent the revision when it is back.
  function tryAgain() {
    const isDue = saver === latest && !saver.revisions.has(part);
    if (isDue && isConnected() && table.view) saveRevision(saver, part, revision);
  }
  saver.save[part]().catch(() => {
    saver.revisions.delete(part);
    setTimeout(tryAgain, RETRY_MS);
  });
}

/** @param {Overview} overview */
export function saveWhatHasChanged({ evening_revision = 0, memory_revision = 0 }) {
  saveRevision(currentSaver(), "evening", evening_revision);
  saveRevision(currentSaver(), "rest", memory_revision);
}

/** Resolves once the evening, as it is now or later, has been stored or refused by the browser. */
export const saveTheEvening = () => currentSaver().save.evening();

export const saveEverything = () => Promise.all([saveTheEvening(), currentSaver().save.rest()]);
