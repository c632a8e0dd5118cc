// The host's own word lists. Everyone can see the screen, so their words appear only on request.

import { actIfSure } from "../../controls/dialogs.js";
import { change } from "../../controls/inputs.js";
import { askAsHost } from "../../controls/key.js";
import { areSettingsOpen, openSettings, switchToImposter } from "../../controls/settings.js";
import { act } from "../../shared/moves.js";
import { table } from "../../shared/table.js";
import { t } from "../../shared/text/text.js";
import { button } from "../../shared/ui/buttons.js";
import { closingButtons } from "../../shared/ui/closing-buttons.js";
import { h, painters } from "../../shared/ui/dom.js";
import { confirm, explain, sheet, toast } from "../../shared/ui/overlays.js";
import { party } from "../connection.js";
import { collectionSettings } from "./collection.js";
import { listenForLists, listInput } from "./input.js";
import { reviewPairsAction } from "./pairs.js";
import { namesakeQuestion, readingQuestion } from "./questions.js";
import {
  askAgainAbout,
  awaitsAnswer,
  forgetRefusals,
  preview,
  send,
  uploadOf,
  uploads,
  wasAskedAboutLines,
} from "./uploads.js";

/** @import {Action, Failure, Markup} from "../../shared/types.js" */
/** @import {Controls, ListReport, ListWords, Note, OwnList, Reading} from "../../shared/wire.js" */
/** @import {Upload} from "./uploads.js" */

/**
 * @param {() => Markup} [underTitle]
 * @param {boolean} [atTheLists] They are also shown first while one waits for an answer.
 */
export async function openSettingsWithLists(underTitle, atTheLists = uploads.some(awaitsAnswer)) {
  await openSettings(atTheLists ? "words" : "basics", {
    underThemes: listSection,
    collection: collectionSettings,
    underTitle,
  });
  if (areSettingsOpen()) return; // They were open already, and have only turned to the lists.
  forgetRefusals();
  const waiting = uploads.find(awaitsAnswer);
  if (waiting) toast(t("list_waits", { name: waiting.name }));
}

export function startLists() {
  listenForLists(
    () => document.querySelector("dialog .lists") ?? openSettingsWithLists(undefined, true),
  );
  if (uploads.some(awaitsAnswer)) painters.add(reopenQuestion);
}

/** A question that was open before a reload comes back as soon as the settings can. */
function reopenQuestion() {
  if (!table.view?.you.controls) return;
  painters.delete(reopenQuestion);
  openSettingsWithLists();
  // The dialog gets its width once it has been drawn.
  requestAnimationFrame(() => document.querySelector(".lists")?.scrollIntoView());
}

/** @param {Controls} controls */
export function listSection(controls) {
  const { lists = [] } = controls;
  const pending = uploads.filter(({ reply }) => reply?.type !== "ok");
  const cards = [pending.map(pendingCard), lists.map((list) => listCard(list, controls)).reverse()];
  return h(
    "section.lists.stack",
    null,
    h("h3.label", null, t("own_list")),
    h("p.hint", null, t("own_list_hint")),
    listInput(),
    h("div.stack", { role: "status" }, cards),
  );
}

/** @param {Upload} upload */
function pendingCard(upload) {
  const { name, reply } = upload;
  if (reply?.type === "question") return readingQuestion(upload, reply);
  if (reply?.type === "namesake") return namesakeQuestion(upload);
  if (reply?.type !== "error") return h("p", null, t("reading"));
  const cause = reply.cause && describe(reply.cause);
  if (reply.single_words) {
    async function run() {
      await switchToImposter();
      send(upload);
    }
    const sentence = h("b", null, t("list_of_singles", { name, n: reply.single_words }));
    const ways = [
      button({ label: t("switch_to_imposter"), run }),
      upload.hasPairs &&
        button({ label: t("add_as_pairs"), run: () => send(upload, { reading: "pairs" }) }),
    ];
    return h("div.report.stack", null, sentence, h("div.row", null, ways));
  }
  const summary = cause
    ? t("list_refused", { name, cause })
    : `${name}: ${t(`error.${reply.code}`)}`;
  return h("div.report.stack", null, h("b", null, summary), notesOf(reply));
}

/** @type {(list: OwnList, controls: Controls) => Markup} */
function listCard(list, { settings, themes: all }) {
  const { name, pairs: n, themes } = list;
  const upload = uploadOf(name);
  const report = upload?.reply?.type === "ok" ? upload.reply : undefined;
  const isOn = themes.some((theme) => settings.themes.includes(theme));
  const own = all.filter((each) => themes.includes(each.name));
  const hasMeanings = own.some((each) => each.meanings);
  const isForAClass = hasMeanings && !!party.classroom;
  const kind = hasMeanings
    ? `vocabulary.${isForAClass ? "class_list" : "list"}`
    : own.every((each) => each.singles)
      ? "singles"
      : "list";
  const isUncertain = !!report && report.readings.length > 1;
  const mayCheck = upload && report && (isUncertain || wasAskedAboutLines(upload));
  const check =
    mayCheck && (() => (isUncertain ? chooseReading(upload, report) : askAgainAbout(upload, name)));
  const buttons = [
    party.classroom && classSwitch(list, settings.themes, isOn),
    { label: t("show_words"), run: () => showWords(list) },
    isOn && hasMeanings && table.view && reviewPairsAction(table.view),
    check && { label: t("check_reading"), run: check },
    party.tables.length > 1 &&
      !party.classroom && { label: t("use_everywhere"), run: () => useEverywhere(name) },
    { label: t("delete_list"), run: () => deleteList(name) },
  ].map((action) => button(action));
  return h(
    "div.report.stack",
    { key: name },
    h("b", null, t(`${kind}_${isOn ? "on" : "off"}`, { name, n })),
    // To a teacher, "words with meanings" has said how it was read.
    isUncertain &&
      !isForAClass &&
      h("p", null, t("list_uncertain", { reading: t(`reading.${report.readings[0]}`) })),
    report && notesOf(report),
    h("div.row", null, buttons),
  );
}

/**
 * A teacher has lists for several classes, and chooses among them where they are added.
 * @type {(list: OwnList, chosen: string[], isOn: boolean) => Action}
 */
function classSwitch({ name, themes }, chosen, isOn) {
  if (!isOn) return { label: t("teacher.list_on"), run: () => act({ type: "use_list", name }) };
  const others = chosen.filter((theme) => !themes.includes(theme));
  const run = () => change({ themes: others.length ? others : null });
  return { label: t("teacher.list_off"), run };
}

/** @param {Note} note */
function describe({ code, line, sheet, detail }) {
  const parts = [sheet && t("list.sheet", { sheet }), line && t("list.line", { line })];
  const place = parts.filter(Boolean).join(t("comma"));
  const text = t(`list.${code}`, { detail: detail ?? "" });
  return place ? t("list.at", { place, text }) : text;
}

/** @param {ListReport|Failure} reply */
function notesOf({ notes = [] }) {
  // An uncertain list has a sentence and a button of its own.
  const items = notes
    .filter(({ code }) => code !== "uncertain" && !code.startsWith("taken_as_"))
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
const deleteList = (name) =>
  actIfSure("delete_list", () => t("delete_list_question", { name }), {
    type: "delete_list",
    name,
  });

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
  const words = h("pre.scroller", { tabindex: 0 }, asText(reply.words));
  sheet(
    () => name,
    () => words,
  );
}

/** @type {(upload: Upload, report: ListReport) => Promise<void>} */
async function chooseReading(upload, { name, readings }) {
  if (!(await mayShowWords())) return;
  /** @type {{reading: Reading, rows: string}[]} */
  const samples = [];
  // One at a time: each holds one of the few workers that also serve the phones.
  for (const reading of readings) {
    const reply = await preview(upload, reading);
    if (reply.type === "ok") samples.push({ reading, rows: asText(reply.words) });
    else if (reply.code !== "bad_list") return explain(reply);
  }
  const askAgain = {
    label: t("list_lines_question", { name }),
    run: () => askAgainAbout(upload, name),
  };
  /** @param {(reading?: Reading) => void} close */
  const choices = (close) => [
    samples.map(({ reading, rows }) =>
      h(
        "button.tag",
        { "aria-pressed": reading === readings[0], onclick: () => close(reading) },
        h("span.who", null, t(`reading.${reading}`), h("small.sample", null, rows)),
      ),
    ),
    closingButtons([wasAskedAboutLines(upload) && askAgain], close),
  ];
  const reading = await sheet(() => t("which_reading", { name }), choices);
  if (reading && reading !== readings[0]) send(upload, { reading, replaces: name });
}
