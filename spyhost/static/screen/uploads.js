// Sending word lists to the laptop, and what it said of each.

import { askAsHost } from "../controls/key.js";
import { limits } from "../controls/limits.js";
import { redraw } from "../shared/dom.js";
import { keepForReload } from "../shared/memory.js";
import { table } from "../shared/table.js";
import { room } from "./room.js";

/** @import {Failure} from "../shared/types.js" */
/** @import {ListQuery, ListReport, ListWords, Reading} from "../shared/wire.js" */
/** @typedef {{file: File, reply?: (ListReport & {type: "ok"})|Failure}} Upload No reply yet, at first. */

const KEPT_FOR_RELOAD = 4; // Firefox gives a tab's history 16 MB

/** @type {{name: string, bytes: ArrayBuffer, reply: Upload["reply"]}[]} */
const beforeReload = history.state?.uncertainLists ?? [];

/** @type {Upload[]} Newest first. A file is kept, so that it can be read again another way. */
export const uploads = beforeReload.map(({ name, bytes, reply }) => ({
  file: new File([bytes], name),
  reply,
}));

/** @param {string} name Of a list, which an earlier one may have had too. */
export const uploadOf = (name) =>
  uploads.find(({ reply }) => reply?.type === "ok" && reply.name === name);

/** @type {(file: File, query: ListQuery) => string} */
function pathFor(file, query) {
  const fields = Object.entries({ table: table.view?.table, name: file.name, ...query });
  return `lists?${new URLSearchParams(fields.map(([name, value]) => [name, `${value}`]))}`;
}

/** @type {(files: File[], query?: ListQuery) => Promise<void>} */
export async function upload(files, query) {
  /** @type {Upload[]} */
  const fresh = files.map((file) => ({ file }));
  const earlier = uploads.filter(({ reply }) => reply?.type !== "error");
  uploads.splice(0, Infinity, ...fresh, ...earlier);
  showReports();
  const { max_list_megabytes: megabytes } = limits;
  for (const each of fresh) {
    each.reply =
      each.file.size > megabytes * 2 ** 20
        ? { type: "error", code: "bad_list", cause: { code: "too_big", detail: `${megabytes}` } }
        : await askAsHost(
            pathFor(each.file, { mode: "add", ...newEditionOf(each.file), ...query }),
            each.file,
          );
    await keepTheUncertain();
    showReports();
  }
}

/** @param {File} file One that is named like a list of an earlier evening takes its place. */
const newEditionOf = ({ name }) => room.broughtBack?.lists.includes(name) && { replaces: name };

/** So that the host can still settle them after a reload. */
async function keepTheUncertain() {
  const uncertain = uploads.filter(
    ({ reply }) =>
      reply?.type === "ok" && reply.readings[1] && uploadOf(reply.name)?.reply === reply,
  );
  const copies = uncertain
    .slice(0, KEPT_FOR_RELOAD)
    .map(async ({ file, reply }) => ({ name: file.name, bytes: await file.arrayBuffer(), reply }));
  // A file that has changed on disk since can no longer be read.
  const read = (await Promise.allSettled(copies)).filter((each) => each.status === "fulfilled");
  keepForReload({ uncertainLists: read.map((each) => each.value) });
}

function showReports() {
  redraw();
  document.querySelector(".lists")?.scrollIntoView();
}

/** @type {(file: File, reading: Reading) => Promise<(ListWords & {type: "ok"})|Failure>} */
export const preview = (file, reading) =>
  askAsHost(pathFor(file, { mode: "preview", reading }), file);
