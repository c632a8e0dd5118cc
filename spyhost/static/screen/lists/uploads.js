// Sending word lists to the laptop, and what it said of each.

import { askAsHost } from "../../controls/key.js";
import { limits } from "../../controls/limits.js";
import { keepForReload } from "../../shared/storage.js";
import { table } from "../../shared/table.js";
import { redraw } from "../../shared/ui/dom.js";
import { party } from "../connection.js";

/** @import {Failure} from "../../shared/types.js" */
/** @import {ListQuery, ListQuestion, ListReport, ListWords, Note, Reading} from "../../shared/wire.js" */
/**
 * @typedef {object} Upload
 * @property {string} name
 * @property {ArrayBuffer} bytes
 * @property {ListQuery} query What the host has answered so far.
 * @property {(ListReport & {type: "ok"})|Question|{type: "namesake"}|Failure} [reply] None at first.
 * @property {boolean} [hasPairs] It was refused as single words, but can be read as pairs.
 */
/** @typedef {ListQuestion & {type: "question"}} Question */

const BYTES_KEPT_FOR_RELOAD = 8 * 2 ** 20; // Firefox gives a tab's history 16 MB

/** @type {Upload[]} Newest first. A file is kept, so that it can be read again another way. */
export const uploads = history.state?.uploads ?? [];

export const listNames = () => table.view?.you.controls?.lists?.map((list) => list.name) ?? [];

/** @param {string} name Of a list, which an earlier one may have had too. */
export const uploadOf = (name) =>
  uploads.find(({ reply }) => reply?.type === "ok" && reply.name === name);

/** @param {Upload} upload */
export const awaitsAnswer = ({ reply }) => reply?.type === "question" || reply?.type === "namesake";

/** @type {(upload: Upload, query: ListQuery) => string} */
function pathFor({ name, query: answers }, query) {
  const fields = Object.entries({ table: table.view?.table, name, ...answers, ...query });
  return `lists?${new URLSearchParams(fields.map(([name, value]) => [name, `${value}`]))}`;
}

/** @type {(cause: Note) => Failure} */
const refusal = (cause) => ({ type: "error", code: "bad_list", cause });

/** @type {(files: File[], query?: ListQuery) => Promise<void>} */
export async function upload(files, query = {}) {
  /** @type {Upload[]} */
  const fresh = files.map(({ name }) => ({ name, bytes: new ArrayBuffer(0), query }));
  const earlier = uploads.filter(
    ({ name, reply }) => reply?.type !== "error" || !files.some((file) => file.name === name),
  );
  uploads.splice(0, Infinity, ...fresh, ...earlier);
  showReports();
  for (const [index, each] of fresh.entries()) {
    each.reply = await load(each, files[index]);
    // A file replaces, without a question, a list of its name that was restored from the memory.
    const replacesRestored = party.broughtBack?.lists.includes(each.name) && !uploadOf(each.name);
    if (!each.reply && !replacesRestored && !query.replaces && listNames().includes(each.name))
      each.reply = { type: "namesake" };
    if (!each.reply) await send(each, replacesRestored ? { replaces: each.name } : {});
  }
  showReports();
}

/** @type {(upload: Upload, file: File) => Promise<Failure|undefined>} */
async function load(upload, file) {
  const { max_list_megabytes: megabytes } = limits;
  if (file.size > megabytes * 2 ** 20) return refusal({ code: "too_big", detail: `${megabytes}` });
  try {
    upload.bytes = await file.arrayBuffer();
    return undefined;
  } catch {
    return refusal({ code: "unreadable" });
  }
}

/** @type {(name: string, code: string) => void} For what was dropped and gave no file. */
export function refuse(name, code) {
  uploads.unshift({ name, bytes: new ArrayBuffer(0), query: {}, reply: refusal({ code }) });
  showReports();
}

/** @type {(upload: Upload, answers?: ListQuery) => Promise<void>} */
export async function send(upload, answers) {
  upload.query = { ...upload.query, ...answers };
  upload.reply = undefined;
  redraw();
  /** @type {((ListReport|ListQuestion) & {type: "ok"})|Failure} */
  const reply = await askAsHost(pathFor(upload, { mode: "add", ask: "1" }), upload.bytes);
  if (reply.type === "error" && reply.single_words)
    upload.hasPairs = (await preview(upload, "pairs")).type === "ok";
  upload.reply = "choices" in reply ? { ...reply, type: "question" } : reply;
  showReports();
}

/** @param {Upload} upload */
export function discard(upload) {
  uploads.splice(uploads.indexOf(upload), 1);
  showReports();
}

export function forgetRefusals() {
  uploads.splice(0, Infinity, ...uploads.filter(({ reply }) => reply?.type !== "error"));
  keepUnsettled();
}

/** @param {Upload} upload */
export const wasAskedAboutLines = ({ query }) => query.skip !== undefined;

/** @type {(earlier: Upload, list: string) => Promise<void>} Until answered, the list stays. */
export const askAgainAbout = ({ bytes, name }, list) =>
  upload([new File([bytes], name)], { replaces: list });

function showReports() {
  keepUnsettled();
  redraw();
  document.querySelector(".lists")?.scrollIntoView();
}

/** So that the host can still answer a question, or change an answer, after a reload. */
function keepUnsettled() {
  const changeable = uploads.filter(
    (each) =>
      each.reply?.type === "ok" &&
      (each.reply.readings[1] || wasAskedAboutLines(each)) &&
      uploadOf(each.reply.name) === each,
  );
  const needImposter = uploads.filter(({ reply }) => reply?.type === "error" && reply.single_words);
  let spare = BYTES_KEPT_FOR_RELOAD;
  const unsettled = [...uploads.filter(awaitsAnswer), ...needImposter, ...changeable];
  keepForReload({ uploads: unsettled.filter(({ bytes }) => (spare -= bytes.byteLength) >= 0) });
}

/** @type {(upload: Upload, reading: Reading) => Promise<(ListWords & {type: "ok"})|Failure>} */
export const preview = (upload, reading) =>
  askAsHost(pathFor(upload, { mode: "preview", reading }), upload.bytes);
