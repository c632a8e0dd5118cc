// The host's own word lists. The room is watching, so their words appear only on request.

import { askAsHost } from "../controls/key.js";
import { openSettings } from "../controls/settings.js";
import { h, redraw } from "../shared/dom.js";
import { confirm, sheet, toast } from "../shared/overlays.js";
import { button } from "../shared/parts.js";
import { act, table } from "../shared/table.js";
import { t } from "../shared/text.js";

const MAX_MEGABYTES = 2;
let reports = [];
let reading = false;

export const openSettingsWithLists = () => openSettings(listSection);

export function listenForDrops() {
  // Without these, a file that misses its target would replace the page, in front of everyone.
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    if (!table.view?.you.host) return;
    if (!document.querySelector("dialog .lists")) openSettingsWithLists();
    take(event.dataTransfer);
  });
  addEventListener("paste", (event) => {
    if (!document.querySelector("dialog .lists")) return;
    event.preventDefault();
    take(event.clipboardData);
  });
}

function take(transfer) {
  // A spreadsheet puts both text and a picture of the cells on the clipboard.
  const files = [...transfer.files].filter(
    (file) => !file.type.startsWith("image/") || !transfer.getData("text/plain"),
  );
  upload(files.length ? files : [new File([transfer.getData("text/plain")], pastedName())]);
}

function pastedName() {
  const names = table.view.you.controls.themes.map((theme) => theme.name);
  for (let n = 1; ; n++) {
    const name = t("pasted_list", { n });
    if (!names.includes(name)) return name;
  }
}

async function upload(files) {
  [reports, reading] = [[], true];
  redraw();
  for (const file of files) {
    const query = new URLSearchParams({ table: table.view.table, name: file.name });
    const tooBig = { code: "bad_list", cause: { code: "too_big", detail: MAX_MEGABYTES } };
    const answer =
      file.size > MAX_MEGABYTES * 2 ** 20 ? tooBig : await askAsHost(`lists?${query}`, file);
    reports.push({ ...answer, name: file.name });
  }
  reading = false;
  const added = reports.flatMap((report) => report.themes ?? []);
  if (files.length > 1 && added.length) await act("settings", { themes: added });
  redraw();
  document.querySelector(".report")?.scrollIntoView({ block: "nearest" });
}

function listSection() {
  function onchange({ target }) {
    upload([...target.files]);
    target.value = "";
  }
  return h(
    "section.lists.stack",
    null,
    h("h3.label", null, t("own_list")),
    h(
      "div.drop",
      null,
      h("input", {
        "aria-label": t("paste_here"),
        placeholder: t("paste_here"),
        oninput: ({ target }) => (target.value = ""),
      }),
      h("input", { type: "file", multiple: true, hidden: true, onchange }),
      button({
        label: t("choose_file"),
        run: () => document.querySelector(".drop [type=file]").click(),
      }),
    ),
    h("div.stack", { role: "status" }, reading ? t("reading") : reports.map(report)),
  );
}

function describe({ code, line, sheet, detail }) {
  const place = [sheet && t("list.sheet", { sheet }), line && t("list.line", { line })]
    .filter(Boolean)
    .join(t("comma"));
  const text = t(`list.${code}`, { detail });
  return place ? t("list.at", { place, text }) : text;
}

function report({ name, code, cause, pairs, themes, notes = [] }) {
  const summary = cause
    ? t("list_refused", { name, cause: describe(cause) })
    : code
      ? t(`error.${code}`)
      : t("list_read", { name, n: pairs });
  return h(
    "div.report.stack",
    null,
    h("b", null, summary),
    notes.length > 0 &&
      h(
        "ul.scroller",
        { tabindex: 0, "aria-label": t("list_notes") },
        notes.map((note) => h("li", null, describe(note))),
      ),
    themes && button({ label: t("show_words"), run: () => showWords(name, themes) }),
  );
}

async function showWords(name, themes) {
  if (!(await confirm(t("show_words_question"), t("show_words")))) return;
  const { code, words } = await askAsHost(
    `lists?${new URLSearchParams(themes.map((theme) => ["theme", theme]))}`,
  );
  if (code) return toast(t(`error.${code}`));
  const text = words.map((row) => row.join(" / ")).join("\n");
  sheet(
    () => name,
    () => h("pre.scroller", { tabindex: 0 }, text),
  );
}
