// The big screen's connection, and what it knows of the party besides the table on show.

import { withKey } from "../controls/key.js";
import { framesOf } from "../shared/frames.js";
import { connect, reintroduce, request } from "../shared/net/link.js";
import { stopWaiting, waitsAfter } from "../shared/net/restoring.js";
import { keepForReload } from "../shared/storage.js";
import { accept, report, table } from "../shared/table.js";
import { redraw } from "../shared/ui/dom.js";
import { followLangFlag, loadChosenLanguage } from "./language.js";
import { unstored } from "./memory/problems.js";
import { dropUnsavedResults, showOnceSaved } from "./memory/results.js";
import { saveEverything, saveWhatHasChanged } from "./memory/saving.js";
import { redrawForTalk } from "./scenes/discussion/redraws.js";
import { loadSecondLanguage, secondLanguage } from "./second-language.js";

/** @import {Ask} from "../shared/net/link.js" */
/** @import {BroughtBack, Network, Overview, Push, TableSummary, View} from "../shared/wire.js" */

export const isTv = location.pathname.endsWith("/tv");
export const isDisplay = isTv || location.pathname.endsWith("/display");

let wantsAllTables = !!history.state?.showingAll;
/** @type {string|null} The group that a teacher has turned to. A reload or a restart ends that. */
let watchedGroup = null;

/** Whether this is the teacher's page. The view says so before the overview has come. */
export const isTeaching = () => !!table.view?.classroom && table.view.you.host;

/** Whether the class's board is on show: on the teacher's page, or on a display in a classroom. */
export const showsTheClass = () => !!table.view?.classroom && party.showingAll;

export const party = {
  /** @type {Network|null} */
  network: null,
  /** @type {TableSummary[]} */
  tables: [],
  pairsMissing: 0,
  hasEarlierEvenings: false,
  /** @type {Overview["classroom"]} While Classroom is on. */
  classroom: undefined,
  canRecap: false,
  canReport: false,
  isRecapUnseen: false,
  /** A class is shown as a whole, since one group's words and clues are not for the others. */
  get showingAll() {
    const { view } = table;
    return view?.classroom ? !view.recap && view.table !== watchedGroup : wantsAllTables;
  },
  /** @type {BroughtBack|undefined} */
  broughtBack: undefined,
  /** @type {string|null} The key of the sentence that is shown in place of a table. */
  whyNoTable: null,
};

/** @type {string|null} The table that this page showed, until a restart has brought it back. */
let awaitedTable = null;

// Asking again would change nothing, and would count as more wrong tries from this address.
const FINAL_REFUSALS = ["error.bad_key", "error.no_table", "bye.closed"];

/** @param {boolean} all */
export function showAll(all) {
  wantsAllTables = all;
  keepForReload({ showingAll: all });
  redraw();
}

/** @param {string|null} code Null goes back to the whole class. */
export function watchGroup(code) {
  watchedGroup = code;
  redraw();
}

/** @returns {string|null} */
const wantedTable = () =>
  table.view?.table ?? history.state?.table ?? new URLSearchParams(location.search).get("table");

export const needsACode = () => isDisplay && (!wantedTable() || !!party.whyNoTable);

/** @param {string} code An empty one brings the keypad back. */
export function tryCode(code) {
  keepForReload({ table: code });
  table.view = party.whyNoTable = null;
  stopWaiting();
  reintroduce();
}

export function startConnection() {
  if (!isDisplay) addEventListener("storage", tryANewKey);
  connect({ greet, receive, report });
  redraw();
}

/** @param {StorageEvent} event After a restart, the new Host page shares its key with this one. */
function tryANewKey({ key }) {
  if (key !== "spyhost.key") return;
  party.whyNoTable = null;
  reintroduce();
}

/** @param {Ask} ask */
async function greet(ask) {
  dropUnsavedResults();
  watchedGroup = null;
  if (FINAL_REFUSALS.includes(party.whyNoTable ?? "") || (isDisplay && !wantedTable())) {
    await ask({ type: "ping" });
    return;
  }
  const reply = await introduce(ask);
  if (isDisplay && waitsAfter(reply, !!table.view)) {
    table.view = party.network = party.whyNoTable = null;
    return;
  }
  party.whyNoTable = reply.type === "error" ? `error.${reply.code}` : null;
  if (table.view && party.whyNoTable === "error.no_table") party.whyNoTable = "bye.closed";
  if (party.whyNoTable) table.view = party.network = null;
  else await Promise.all([ask({ type: "follow" }), loadChosenLanguage(), loadSecondLanguage()]);
}

/** @param {Ask} ask */
function introduce(ask) {
  const code = wantedTable();
  const second = { second_language: secondLanguage() };
  if (isDisplay) return ask({ type: "watch", table: code ?? "", tv: isTv, ...second });
  return withKey(async (key) => {
    const reply = await ask({ type: "host", key, table: code, ...second });
    // A right key is never too fast, but a table that is not there yet may be.
    if (reply.type === "ok" || !code || !["no_table", "too_fast"].includes(reply.code))
      return reply;
    awaitedTable = code;
    return ask({ type: "host", key, ...second });
  });
}

/** @param {Push} message */
function receive(message) {
  if (message.type === "overview") saveWhatHasChanged(message);
  if (message.type === "view" || message.type === "overview") {
    return isDisplay ? show(message) : showOnceSaved(message, show);
  }
  if (message.type === "network") {
    party.network = message;
  } else if (message.type === "bye" && message.reason === "stopped") {
    table.stopped = true;
    if (!isDisplay) saveEverything().then(sayIfSaved, () => {});
  } else if (message.type === "bye") {
    table.view = null;
    party.whyNoTable = "bye.closed";
  }
  redraw();
}

/** @param {View|Overview} message */
function show(message) {
  if (message.type === "view") {
    const isMoreTalk = message.awaits === "discussion" && message.step === table.view?.step;
    if (message.recap) watchedGroup = null;
    const isUnseen = message.classroom && message.table !== watchedGroup;
    accept(isUnseen ? { ...message, notices: [] } : message, framesOf);
    if (history.state?.table !== message.table) keepForReload({ table: message.table });
    if (isMoreTalk) return redrawForTalk();
  } else {
    party.tables = message.tables;
    party.pairsMissing = message.pairs_missing ?? 0;
    party.hasEarlierEvenings = !!message.club_evenings;
    party.classroom = message.classroom;
    party.canRecap = !!message.can_recap;
    party.canReport = !!message.can_report;
    party.isRecapUnseen = !!message.recap_unseen;
    party.broughtBack = message.brought_back;
    if (message.lang_flag) followLangFlag();
    returnToTheAwaitedTable();
  }
  redraw();
}

function returnToTheAwaitedTable() {
  const code = party.tables.find((each) => each.code === awaitedTable)?.code;
  if (!code) return;
  awaitedTable = null;
  request({ type: "show_table", table: code });
}

/** A server that is stopping may open this page only so that it saves. */
function sayIfSaved() {
  if (!table.view) party.whyNoTable = unstored.size ? "restart.not_saved" : "memory.saved";
  redraw();
}
