// Giving a new server what this browser has stored. Nothing is overwritten before that is done.

import { recall, remember } from "../../shared/storage.js";
import { redraw } from "../../shared/ui/dom.js";
import { noticingAHang, problems } from "./problems.js";
import { askServer, give } from "./server.js";
import { keepDamagedCopy, orderOf, PLACES } from "./storage.js";

/** @import {Outcome} from "./server.js" */
/** @import {Place} from "./storage.js" */
/** @typedef {{place: Place, text: string, order: string}} Stored */

/** The name under which each part is stored. */
export const NAMES = { rest: "memory", evening: "evening" };

/**
 * Resolves to the places that may now be written, because nothing would be lost by that.
 * @param {string} hostKey
 */
export async function giveWhatIsStored(hostKey) {
  const notGiven = PLACES.filter((place) => recall(place.givenTo) !== hostKey);
  const writable = new Set(PLACES);

  /** @type {(name: string, path: string) => Promise<void>} */
  async function givePart(name, path) {
    const copies = [];
    for (const place of notGiven) {
      const copy = await noticingAHang("evening", read(place, name));
      if (!copy) writable.delete(place);
      else if (copy.text) copies.push(copy);
    }
    for (const { place, text } of copies.sort(newestFirst)) {
      const outcome = await give(path, hostKey, text);
      if (outcome !== "whole" && !(await setAside(text, outcome))) writable.delete(place);
      // Only a whole evening tells the server its order. Any other might keep newer copies out.
      else if (outcome !== "whole" || name === NAMES.rest) await forgetOrder(place, name);
    }
  }

  // The rest goes first, because it has the lists that the evening's tables play with.
  await givePart(NAMES.rest, "memory?more=1");
  await givePart(NAMES.evening, "memory");
  await askServer("memory/saved", hostKey, "{}"); // Phones wait no longer, even with no evening.
  for (const place of writable) remember(place.givenTo, hostKey);
  return [...writable];
}

/** @type {(place: Place, name: string) => Promise<Stored|null>} Null if the browser refuses. */
const read = (place, name) =>
  Promise.all([place.read(name), place.read(orderOf(name))]).then(
    ([text, order]) => ({ place, text: text ?? "", order: order ?? "" }),
    () => null,
  );

/** @type {(place: Place, name: string) => Promise<unknown>} */
const forgetOrder = (place, name) => place.remove(orderOf(name)).catch(() => {});

/** @type {(one: Stored, other: Stored) => number} */
const newestFirst = (one, other) =>
  Number(other.order > one.order) - Number(other.order < one.order);

/**
 * Tell the host of a text that was not taken whole. Resolves to whether a copy of it is safe.
 * @type {(text: string, outcome: Outcome) => Promise<boolean>}
 */
async function setAside(text, outcome) {
  const problem =
    outcome === "later_version" ? "later_release" : outcome === "too_much" ? outcome : "damaged";
  problems.add(problem);
  redraw();
  return problem === "damaged" && keepDamagedCopy(text);
}
