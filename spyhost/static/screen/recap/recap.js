// The recap: the winners beside a case file, whose tabs turn by themselves until one is pressed.

import { clock } from "../../shared/clock.js";
import { act } from "../../shared/moves.js";
import { entryList, stage } from "../../shared/recap/blocks.js";
import { guestPairs, pairList } from "../../shared/recap/guest-pairs.js";
import { fileNameOf, pictureOf } from "../../shared/recap/picture.js";
import { dateOf, entryFor, seatedIn, sectionsOf, sizeOf } from "../../shared/recap/wording.js";
import { isStopped, table } from "../../shared/table.js";
import { t } from "../../shared/text/text.js";
import { h, redraw } from "../../shared/ui/dom.js";
import { stoppedLine } from "../../shared/ui/status.js";
import { reportAction } from "../classroom/report.js";
import { nextClassAction } from "../classroom/setup/setup.js";
import { resultsAction } from "../club/results.js";
import { isTv, party } from "../connection.js";
import { headline } from "../parts/blocks.js";
import { newEveningAction } from "../memory/evening.js";
import { download } from "../memory/file.js";
import { confetti } from "../scenes/ending/confetti.js";

/** @import {Action, Markup} from "../../shared/types.js" */
/** @import {Recap, View} from "../../shared/wire.js" */
/** @import {Content} from "../types.js" */
/** @typedef {{title: string, size: number, content: Markup}} Tab Pages with one title share a button. */

const TAB_MS = 12_000;
const MOST_ROWS = 5;
const MOST_MIXED_ROWS = 4; // A moment may take a line more.
const MOST_PAIRS = 8;

let tab = 0;
/** @type {number|null} */
let timer = null;

/** @type {(view: View, recap: Recap) => Content} */
export function recapPage(view, recap) {
  const tabs = tabsOf(recap);
  const playOn = { label: t("recap.play_on"), run: () => act({ type: "show_recap", on: false }) };
  const isHosting = view.you.host && !isStopped();
  const report = isHosting && recap.lesson && reportAction();
  const afresh = view.classroom ? nextClassAction() : newEveningAction();
  const picture = isTv ? undefined : saveAction(recap);
  return {
    body: [confetti(), stage(recap, headline), tabs.length > 0 && caseFile(tabs)],
    status: isStopped() && h("small", null, stoppedLine()),
    others: isHosting ? [playOn, report ? picture : resultsAction(), afresh] : [],
    action: report || picture,
  };
}

/** @type {(recap: Recap) => Markup} For the page's header. */
export const recapHeading = (recap) =>
  h("p.recap-date", null, h("b.label", null, dateOf(recap)), h("small", null, sizeOf(recap)));

/** Before each drawing. */
export function updateTabs() {
  const isOnShow = table.view?.recap && !party.showingAll;
  if (isOnShow) timer ??= clock.setTimeout(turnTheTab, TAB_MS);
  else if (timer !== null) {
    clock.clearTimeout(timer);
    [tab, timer] = [0, null];
  }
}

function turnTheTab() {
  [tab, timer] = [tab + 1, null];
  redraw();
}

/** @param {number} chosen The timer is stopped but not forgotten, so no other is started. */
function chooseTab(chosen) {
  clock.clearTimeout(timer ?? undefined);
  tab = chosen;
  redraw();
}

/** @type {(recap: Recap) => Tab[]} Short sections share a tab. */
function tabsOf(recap) {
  const { champions, awards, moments } = sectionsOf(recap);
  const honours = [...champions.entries, ...awards.entries];
  const all = [...honours, ...moments.entries];
  let tabs = [champions, awards, moments];
  if (honours.length <= MOST_ROWS) tabs = [{ ...awards, entries: honours }, moments];
  if (all.length <= MOST_MIXED_ROWS) tabs = [{ title: t("recap.highlights"), entries: all }];
  // A class is shown no pupil's low place.
  const here = recap.tables > 1 ? seatedIn(recap).slice(0, MOST_ROWS) : [];
  tabs.push({ title: t("recap.this_table"), entries: here.map((each) => entryFor(recap, each)) });
  const filled = tabs
    .filter(({ entries }) => entries.length)
    .map(({ title, entries }) => ({
      title,
      size: entries.length,
      content: entryList(entries, title),
    }));
  return [...filled, ...guestTabs(recap)];
}

/** @type {(recap: Recap) => Tab[]} */
function guestTabs(recap) {
  const { pairs } = guestPairs(recap);
  return Array.from({ length: Math.ceil(pairs.length / MOST_PAIRS) }, (_, page) => {
    const shown = pairs.slice(page * MOST_PAIRS, (page + 1) * MOST_PAIRS);
    return { title: t("recap.our_words"), size: shown.length, content: pairList(shown) };
  });
}

/** @type {(tabs: Tab[]) => Markup} */
function caseFile(tabs) {
  const open = tabs[tab % tabs.length];
  const titles = tabs.map(({ title }) => title);
  /** @param {string} title Pressed again, it turns to its next page. */
  function tabButton(title) {
    const next = titles.indexOf(title, (tab % tabs.length) + 1);
    const onclick = () =>
      chooseTab(title === open.title && next > 0 ? next : titles.indexOf(title));
    return h("button.label", { "aria-pressed": title === open.title, onclick }, title);
  }
  const buttons = [...new Set(titles)].map(tabButton);
  return h(
    "section.recap-file",
    null,
    h("div.recap-tabs", null, buttons),
    h("div.paper", { "data-size": open.size }, open.content),
  );
}

/** @type {(recap: Recap) => Action} */
const saveAction = (recap) => ({
  label: t("recap.save"),
  run: () => pictureOf(recap).toBlob((png) => png && download(png, fileNameOf(recap))),
});
