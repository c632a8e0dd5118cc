// Opening the report of a lesson, to read, print or save it.

import { key } from "../../controls/key.js";
import { table } from "../../shared/table.js";
import { t } from "../../shared/text/text.js";
import { button } from "../../shared/ui/buttons.js";
import { h, mount, render } from "../../shared/ui/dom.js";
import { explain, sheet } from "../../shared/ui/overlays.js";
import { downloadResults } from "../club/results.js";
import { download, today } from "../memory/file.js";
import { askServer } from "../memory/server.js";
import { summaries } from "../tables/summaries.js";
import { reportSheet } from "./report-sheet.js";
import { nameOfTheClass } from "./setup/registers.js";
import { registerInUse } from "./setup/sending.js";

/** @import {Action, Markup, Maybe} from "../../shared/types.js" */

const RULES_OF_THE_SHEET = /^(\.report-sheet|@page)/;

/** @returns {Maybe<Action>} Once the lesson has a finished game, even if Classroom is now off. */
export const reportAction = () =>
  summaries.canReport && { label: t("report.open"), run: openTheReport };

let isOpen = false;

/** A second press while it is being fetched opens no second one. */
async function openTheReport() {
  if (isOpen) return;
  isOpen = true;
  const report = await askServer("report", key())
    .then((response) => response.json())
    .catch(() => explain({ code: "offline" }));
  if (report) await show(Object.freeze(reportSheet(report, nameOfTheClass(registerInUse()))));
  isOpen = false;
}

/** @param {Markup} markup A browser prints only what fits a dialog, so the printer gets a copy. */
async function show(markup) {
  const paper = mount("div", "report-for-paper");
  render(paper, markup);
  document.documentElement.classList.add("prints-the-report");
  const actions = () => [
    button({ label: t("print"), run: () => print() }, ".primary"),
    button({ label: t("report.save"), run: () => save(markup) }),
    button({ label: t("report.csv"), run: downloadResults }),
  ];
  await sheet(
    () => t("report.title"),
    () => table.view?.you.host && summaries.canReport && markup,
    () => h("div.row", null, actions()),
  );
  document.documentElement.classList.remove("prints-the-report");
  paper.remove();
}

/** @param {Markup} markup As one file, which has no script and fetches nothing. */
function save(markup) {
  const { lang, dir } = document.documentElement;
  const rules = [...document.styleSheets].flatMap((each) => [...each.cssRules]);
  const styles = rules.map((rule) => rule.cssText).filter((it) => RULES_OF_THE_SHEET.test(it));
  // It is written as text, since the pages' policy refuses a style element.
  const head = [
    h("meta", { charset: "utf-8" }),
    h("meta", { name: "viewport", content: "width=device-width" }),
    h("title", null, `${t("report.title")} ${today()}`),
  ];
  const html = `<!doctype html><html lang="${lang}" dir="${dir}"><head>${asHtml(head)}
<style>${styles.join("\n")}</style></head><body><main>${asHtml(markup)}</main></body></html>`;
  download(new Blob([html], { type: "text/html" }), `spyhost-report-${today()}.html`);
}

/** @param {Markup} markup The browser escapes its text. */
function asHtml(markup) {
  const box = document.createElement("div");
  render(box, markup);
  return box.innerHTML;
}
