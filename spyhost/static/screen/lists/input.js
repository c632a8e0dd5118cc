// Taking a word list that is dropped, pasted, typed, or chosen as a file.

import { areSettingsOpen } from "../../controls/settings.js";
import { table } from "../../shared/table.js";
import { t } from "../../shared/text/text.js";
import { button } from "../../shared/ui/buttons.js";
import { h } from "../../shared/ui/dom.js";
import { discard, listNames, refuse, upload, uploads } from "./uploads.js";

/** @import {Props} from "../../shared/types.js" */

// Office keeps a ~$ file beside each open document.
const HIDDEN_FILE = /^(\.|~\$|(desktop\.ini|thumbs\.db)$)/i;

const asksForAList = () =>
  areSettingsOpen() || !!document.querySelector("dialog:last-of-type .lists");

/** @param {() => void} open Shows the lists. */
export function listenForLists(open) {
  let startedHere = false;
  addEventListener("dragstart", () => (startedHere = true));
  addEventListener("dragend", () => (startedHere = false));
  // Without these, a file that misses its target would replace the page, in front of everyone.
  // When a redraw puts another element under the pointer, `dragenter` alone decides the drop.
  for (const type of ["dragenter", "dragover"])
    addEventListener(type, (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const dropped = event.dataTransfer;
    // Text is easily dragged by accident, so it counts only where the page asks for it.
    if (
      !dropped ||
      startedHere ||
      !table.view?.you.host ||
      !(dropped.files.length || asksForAList())
    )
      return;
    open();
    take(dropped);
  });
  addEventListener("paste", (event) => {
    const { view } = table;
    const isInLobby =
      view?.you.host && view.phase === "lobby" && !document.querySelector("dialog[open]");
    if (!event.clipboardData || !(asksForAList() || isInLobby)) return;
    event.preventDefault();
    open();
    take(event.clipboardData);
  });
}

/** @param {DataTransfer} transfer */
async function take(transfer) {
  const text = transfer.getData("text/plain");
  const entries = [...transfer.items].map((item) => item.webkitGetAsEntry());
  const folders = /** @type {FileSystemDirectoryEntry[]} */ (
    entries.filter((each) => each?.isDirectory)
  );
  // A spreadsheet puts both text and a picture of the cells on the clipboard.
  const files = [...transfer.files].filter(
    ({ name, type }) =>
      !(text && type.startsWith("image/")) && !folders.some((folder) => folder.name === name),
  );
  if (!files.length && !folders.length)
    return upload([new File([text], unusedName("pasted_list"))]);
  const contents = await Promise.all(folders.map((folder) => filesIn(folder).catch(() => null)));
  await upload([...files, ...contents.flatMap((each) => each ?? [])]);
  for (const [index, each] of contents.entries())
    if (!each?.length) refuse(folders[index].name, each ? "empty_folder" : "unreadable");
}

/** @type {(folder: FileSystemDirectoryEntry) => Promise<File[]>} The visible ones directly in it. */
async function filesIn(folder) {
  const reader = folder.createReader();
  /** @type {() => Promise<FileSystemEntry[]>} */
  const nextBatch = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  const entries = [];
  for (let batch = await nextBatch(); batch.length; batch = await nextBatch())
    entries.push(...batch);
  const visible = /** @type {FileSystemFileEntry[]} */ (
    entries.filter(({ isFile, name }) => isFile && !HIDDEN_FILE.test(name))
  );
  visible.sort((a, b) => a.name.localeCompare(b.name));
  return Promise.all(
    visible.map((each) => new Promise((resolve, reject) => each.file(resolve, reject))),
  );
}

/** @param {"pasted_list"|"typed_list"} key */
function unusedName(key) {
  const unfinished = uploads.filter(({ reply }) => reply?.type !== "ok" && reply?.type !== "error");
  const names = [...listNames(), ...unfinished.map(({ name }) => name)];
  // The server refuses the marks with which a right-to-left sentence sets its number apart.
  const numbered = (/** @type {number} */ n) => t(key, { n }).replace(/[\u2068\u2069]/g, "");
  let n = 1;
  while (names.includes(numbered(n))) n++;
  return numbered(n);
}

let typedName = "";
let typing = Promise.resolve();

/** @param {string} line It joins those typed before it, unless their list has been deleted. */
async function addTyped(line) {
  const earlier = uploads.find(({ name }) => name === typedName);
  if (!earlier || (earlier.reply?.type === "ok" && !listNames().includes(typedName))) {
    typedName = unusedName("typed_list");
    return upload([new File([line], typedName)]);
  }
  discard(earlier);
  const longer = new File([earlier.bytes, "\n", line], typedName);
  return upload([longer], { ...earlier.query, replaces: typedName });
}

export function listInput() {
  /** @type {Props["onchange"]} */
  const onchange = ({ target }) => {
    upload([...(target.files ?? [])]);
    target.value = "";
  };
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    const box = /** @type {HTMLInputElement} */ (document.getElementById("list-line"));
    const line = box.value.trim();
    box.value = "";
    if (line) typing = typing.then(() => addTyped(line));
  }
  const label = t("paste_here");
  const chooseFile = () => document.getElementById("list-file")?.click();
  const line = { id: "list-line", "aria-label": label, placeholder: label, autocomplete: "off" };
  return h(
    "div.drop",
    null,
    h("form", { onsubmit }, h("input", line)),
    h("input", { id: "list-file", type: "file", multiple: true, hidden: true, onchange }),
    button({ label: t("choose_file"), run: chooseFile }),
  );
}
