// The host's own word lists. The room is watching, so their words appear only on request.

import { askAsHost } from "../controls/key.js";
import { openSettings, switchToImposter } from "../controls/settings.js";
import { h } from "../shared/dom.js";
import { confirm, explain, sheet, toast } from "../shared/overlays.js";
import { button } from "../shared/parts.js";
import { act, table } from "../shared/table.js";
import { t } from "../shared/text.js";
import { room } from "./room.js";
import { preview, upload, uploadOf, uploads } from "./uploads.js";

/** @import {Failure, Markup, Props} from "../shared/types.js" */
/** @import {Controls, ListReport, ListWords, Note, OwnList, Reading} from "../shared/wire.js" */
/** @import {Upload} from "./uploads.js" */

/** @param {() => Markup} [opening] */
export const openSettingsWithLists = (opening) => openSettings(listSection, opening);
const isOpen = () => !!document.querySelector("dialog .lists");

export function listenForDrops() {
  let startedHere = false;
  addEventListener("dragstart", () => (startedHere = true));
  addEventListener("dragend", () => (startedHere = false));
  // Without these, a file that misses its target would replace the page, in front of everyone.
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const dropped = event.dataTransfer;
    // Text is easily dragged by accident, so it counts only where the page asks for it.
    if (!dropped || startedHere || !table.view?.you.host || !(dropped.files.length || isOpen()))
      return;
    if (!isOpen()) openSettingsWithLists();
    take(dropped);
  });
  addEventListener("paste", (event) => {
    if (!isOpen() || !event.clipboardData) return;
    event.preventDefault();
    take(event.clipboardData);
  });
}

/** @param {DataTransfer} transfer */
function take(transfer) {
  const text = transfer.getData("text/plain");
  // A spreadsheet puts both text and a picture of the cells on the clipboard.
  const files = [...transfer.files].filter((file) => !text || !file.type.startsWith("image/"));
  upload(files.length ? files : [new File([text], pastedName())]);
}

function pastedName() {
  const names = table.view?.you.controls?.lists?.map((list) => list.name) ?? [];
  let n = 1;
  while (names.includes(t("pasted_list", { n }))) n++;
  return t("pasted_list", { n });
}

/** @param {Controls} controls */
function listSection(controls) {
  /** @type {Props["onchange"]} */
  const onchange = ({ target }) => {
    upload([...(target.files ?? [])]);
    target.value = "";
  };
  const chooseFile = () => document.getElementById("list-file")?.click();
  const { lists = [] } = controls;
  const refused = uploads.filter(({ reply }) => reply?.type !== "ok");
  return h(
    "section.lists.stack",
    null,
    h("h3.label", null, t("own_list")),
    h("p.hint", null, t("own_list_hint")),
    h(
      "div.drop",
      null,
      h("input", {
        "aria-label": t("paste_here"),
        placeholder: t("paste_here"),
        oninput: ({ target }) => (target.value = ""),
      }),
      h("input", { id: "list-file", type: "file", multiple: true, hidden: true, onchange }),
      button({ label: t("choose_file"), run: chooseFile }),
    ),
    h(
      "div.stack",
      { role: "status" },
      refused.map(unfinished),
      lists.map((list) => kept(list, controls)).reverse(),
    ),
  );
}

/** @param {Upload} upload */
function unfinished({ file, reply }) {
  const { name } = file;
  if (reply?.type !== "error") return h("p", null, t("reading"));
  const cause = reply.cause && describe(reply.cause);
  if (reply.single_words) {
    async function run() {
      await switchToImposter();
      upload([file]);
    }
    const sentence = h("b", null, t("list_of_singles", { name, n: reply.single_words }));
    return h("div.report.stack", null, sentence, button({ label: t("switch_to_imposter"), run }));
  }
  const summary = cause
    ? t("list_refused", { name, cause })
    : `${name}: ${t(`error.${reply.code}`)}`;
  return h("div.report.stack", null, h("b", null, summary), notesOf(reply));
}

/** @type {(list: OwnList, controls: Controls) => Markup} */
function kept(list, { settings, themes: all }) {
  const { name, pairs: n, themes } = list;
  const { file, reply } = uploadOf(name) ?? {};
  const report = reply?.type === "ok" ? reply : undefined;
  const isOn = themes.some((theme) => settings.themes.includes(theme));
  const singles = all.some((each) => each.singles && themes.includes(each.name));
  const actions = [
    { label: t("show_words"), run: () => showWords(list) },
    file &&
      report &&
      report.readings.length > 1 && {
        label: t("check_reading"),
        run: () => chooseReading(file, report),
      },
    room.tables.length > 1 && { label: t("use_everywhere"), run: () => useEverywhere(name) },
    { label: t("delete_list"), run: () => deleteList(name) },
  ];
  return h(
    "div.report.stack",
    { key: name },
    h("b", null, t(`${singles ? "singles" : "list"}_${isOn ? "on" : "off"}`, { name, n })),
    report &&
      report.readings.length > 1 &&
      h("p", null, t("list_uncertain", { reading: t(`reading.${report.readings[0]}`) })),
    report && notesOf(report),
    h(
      "div.row",
      null,
      actions.map((action) => button(action)),
    ),
  );
}

/** @param {Note} note */
function describe({ code, line, sheet, detail }) {
  const place = [sheet && t("list.sheet", { sheet }), line && t("list.line", { line })];
  const text = t(`list.${code}`, { detail: detail ?? "" });
  return sheet || line
    ? t("list.at", { place: place.filter(Boolean).join(t("comma")), text })
    : text;
}

/** @param {ListReport|Failure} reply */
function notesOf({ notes = [] }) {
  // An uncertain list has a sentence and a button of its own.
  const items = notes
    .filter(({ code }) => code !== "uncertain")
    .map((note) => h("li", null, describe(note)));
  return (
    items.length > 0 && h("ul.scroller", { tabindex: 0, "aria-label": t("list_notes") }, items)
  );
}

/** @param {string} name */
async function useEverywhere(name) {
  if (await act({ type: "use_list", name })) toast(t("used_everywhere", { name }));
}

/** @param {string} name */
async function deleteList(name) {
  const isSure = await confirm(t("delete_list"), () => t("delete_list_question", { name }));
  if (isSure) act({ type: "delete_list", name });
}

const mayShowWords = () => confirm(t("show_words"), () => t("show_words_question"));
/** @param {string[][]} rows */
const asText = (rows) => rows.map((row) => row.join(" / ")).join("\n");

/** @param {OwnList} list */
async function showWords({ name, themes }) {
  if (!(await mayShowWords())) return;
  const query = new URLSearchParams(themes.map((theme) => ["theme", theme]));
  /** @type {(ListWords & {type: "ok"})|Failure} */
  const reply = await askAsHost(`lists?${query}`);
  if (reply.type === "error") return explain(reply);
  const text = asText(reply.words);
  sheet(
    () => name,
    () => h("pre.scroller", { tabindex: 0 }, text),
  );
}

/** @type {(file: File, report: ListReport) => Promise<void>} */
async function chooseReading(file, { name, readings }) {
  if (!(await mayShowWords())) return;
  /** @type {{reading: Reading, rows: string}[]} */
  const samples = [];
  // One at a time: each holds one of the few workers that also serve the phones.
  for (const reading of readings) {
    const reply = await preview(file, reading);
    if (reply.type === "ok") samples.push({ reading, rows: asText(reply.words) });
    else if (reply.code !== "bad_list") return explain(reply);
  }
  /** @param {(reading?: Reading) => void} close */
  const choices = (close) =>
    samples.map(({ reading, rows }) =>
      h(
        "button.tag",
        { "aria-pressed": reading === readings[0], onclick: () => close(reading) },
        h("span.who", null, t(`reading.${reading}`), h("small.sample", null, rows)),
      ),
    );
  const reading = await sheet(() => t("which_reading", { name }), choices);
  if (reading && reading !== readings[0]) upload([file], { reading, replaces: name });
}
