// Where a phone is on its way to a table, and how each event moves it on. Nothing here has effects.

/** @import {Failure} from "../../shared/types.js" */
/** @import {Farewell, OnePhonePlan} from "../../shared/wire.js" */
/**
 * @typedef {{name: "asking_code", code: null, notice?: string, thenWatch?: boolean}} AskingCode
 * @typedef {{name: "asking_name", code: string, notice?: string, onePhone?: OnePhonePlan,
 *   refused?: Failure & {asked: string}}} AskingName
 * @typedef {{name: "resuming", code: string|null}} Resuming `code` is what was scanned.
 * @typedef {{name: "watching"|"at_table", code: string}} Arrived
 * @typedef {AskingCode|AskingName|Resuming|Arrived} Arrival A `notice` is the key of a sentence.
 */

/** @type {Partial<Record<Failure["code"], string>>} Refusals that are worded differently here. */
const NOTICES = {
  name_taken: "name_is_taken",
  name_in_use: "name_in_use",
  bad_target: "seat_gone",
};

/** @param {Failure} failure */
function noticeOf({ code, other }) {
  if (code === "table_full" && !other) return "wait_for_a_table";
  return NOTICES[code] ?? `error.${code}`;
}

/** @param {Arrival} now */
export const wantsToWatch = (now) =>
  now.name === "asking_code" ? now.thenWatch : now.name === "watching";

/** @type {(code: string|null, notice?: string) => AskingCode|AskingName} */
export const asking = (code, notice) =>
  code ? { name: "asking_name", code, notice } : { name: "asking_code", code: null, notice };

/** @type {(address: {pathname: string, search: string}, hasToken: boolean) => Arrival} */
export function opened({ pathname, search }, hasToken) {
  const code = /\/([^aeiouy/]{4})$/i.exec(pathname)?.[1].toUpperCase() ?? null;
  if (search === "?watch") {
    return code ? { name: "watching", code } : { name: "asking_code", code: null, thenWatch: true };
  }
  return hasToken ? { name: "resuming", code } : asking(code);
}

/** @type {(now: Arrival, code: string, onePhone?: OnePhonePlan) => Arrival} */
export function codeFound(now, code, onePhone) {
  if (now.name === "asking_name") return { ...now, code, onePhone };
  if (now.name !== "asking_code") return now;
  return now.thenWatch ? { name: "watching", code } : { name: "asking_name", code, onePhone };
}

/** @type {(now: Arrival, failure: Failure, asked?: string) => Arrival} `asked` is a name. */
export function refused(now, failure, asked) {
  if (failure.code === "abandoned" || now.name === "at_table") return now;
  if (failure.reason === "restoring" && now.code) return now; // The greeting waits for it.
  const next = asking(failure.code === "no_table" ? null : now.code, noticeOf(failure));
  if (next.name === "asking_code") return { ...next, thenWatch: wantsToWatch(now) };
  const onePhone = now.name === "asking_name" ? now.onePhone : undefined;
  return { ...next, onePhone, refused: asked ? { ...failure, asked } : undefined };
}

/** @type {(now: Arrival) => Arrival} */
export const reconnected = (now) =>
  "notice" in now && now.notice === "error.offline" ? { ...now, notice: undefined } : now;

/** @type {(now: Arrival, reason: Farewell|"restarted"|null) => Arrival} */
export function seatLost(now, reason) {
  const tableIsGone = reason === "restarted" || reason === "closed";
  return asking(tableIsGone ? null : now.code, reason ? `bye.${reason}` : undefined);
}

/** @type {(now: Arrival, code: string) => Arrival} */
export const viewed = (now, code) => ({
  name: now.name === "watching" ? "watching" : "at_table",
  code,
});

/** @param {Arrival} now What the address bar shows, so that a reload comes back here. */
export const addressOf = (now) => (now.code ?? "./") + (wantsToWatch(now) ? "?watch" : "");
