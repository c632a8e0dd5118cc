// Sending word lists to the laptop, and what it said of each.

import { askAsHost } from "../controls/key.js";
import { limits } from "../controls/limits.js";
import { redraw } from "../shared/dom.js";
import { table } from "../shared/table.js";

/** @import {Failure} from "../shared/types.js" */
/** @import {ListQuery, ListReport, ListWords, Reading} from "../shared/wire.js" */
/** @typedef {{file: File, reply?: (ListReport & {type: "ok"})|Failure}} Upload No reply yet, at first. */

/** @type {Upload[]} Newest first. A file is kept, so that it can be read again another way. */
export const uploads = [];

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
        : await askAsHost(pathFor(each.file, { mode: "add", ...query }), each.file);
    showReports();
  }
}

function showReports() {
  redraw();
  document.querySelector(".lists")?.scrollIntoView();
}

/** @type {(file: File, reading: Reading) => Promise<(ListWords & {type: "ok"})|Failure>} */
export const preview = (file, reading) =>
  askAsHost(pathFor(file, { mode: "preview", reading }), file);
