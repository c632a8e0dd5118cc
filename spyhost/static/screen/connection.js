// The big screen's connection, and what it knows of the party besides the table on show.

import { withKey } from "../controls/key.js";
import { connect, reintroduce } from "../shared/net/link.js";
import { keepForReload } from "../shared/storage.js";
import { accept, report, table } from "../shared/table.js";
import { redraw } from "../shared/ui/dom.js";
import { followLangFlag, loadChosenLanguage } from "./language.js";

/** @import {Ask} from "../shared/net/link.js" */
/** @import {BroughtBack, Network, Push, TableSummary} from "../shared/wire.js" */

export const isTv = location.pathname.endsWith("/tv");
export const isDisplay = isTv || location.pathname.endsWith("/display");

export const party = {
  /** @type {Network|null} */
  network: null,
  /** @type {TableSummary[]} */
  tables: [],
  pairsMissing: 0,
  showingAll: !!history.state?.showingAll,
  /** @type {BroughtBack|undefined} */
  broughtBack: undefined,
  memoryRevision: 0,
  /** @type {string|null} The key of the sentence that is shown in place of a table. */
  whyNoTable: null,
};

/** @type {Set<() => void>} They are called when the server may have a newer memory to save. */
export const memoryListeners = new Set();

// Asking again would change nothing, and would count as more wrong tries from this address.
const FINAL_REFUSALS = ["error.bad_key", "error.no_table", "bye.closed"];

/** @param {boolean} all */
export function showAll(all) {
  party.showingAll = all;
  keepForReload({ showingAll: all });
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
  reintroduce();
}

export function startConnection() {
  connect({ greet, receive, report });
  redraw();
}

/** @param {Ask} ask */
async function greet(ask) {
  if (FINAL_REFUSALS.includes(party.whyNoTable ?? "") || (isDisplay && !wantedTable())) {
    await ask({ type: "ping" });
    return;
  }
  const reply = await introduce(ask);
  party.whyNoTable = reply.type === "error" ? `error.${reply.code}` : null;
  if (table.view && party.whyNoTable === "error.no_table") party.whyNoTable = "bye.closed";
  if (party.whyNoTable) table.view = party.network = null;
  else await Promise.all([ask({ type: "follow" }), loadChosenLanguage()]);
}

/** @param {Ask} ask */
function introduce(ask) {
  const code = wantedTable();
  if (isDisplay) return ask({ type: "watch", table: code ?? "", tv: isTv });
  return withKey(async (key) => {
    const reply = await ask({ type: "host", key, table: code });
    return reply.type === "error" && reply.code === "no_table" ? ask({ type: "host", key }) : reply;
  });
}

/** @param {Push} message */
function receive(message) {
  if (message.type === "view") {
    accept(message);
    if (history.state?.table !== message.table) keepForReload({ table: message.table });
  } else if (message.type === "network") {
    party.network = message;
  } else if (message.type === "overview") {
    party.tables = message.tables;
    party.pairsMissing = message.pairs_missing ?? 0;
    party.broughtBack = message.brought_back;
    party.memoryRevision = message.memory_revision ?? 0;
    if (message.lang_flag) followLangFlag();
    memoryListeners.forEach((listener) => listener());
  } else if (message.type === "bye" && message.reason === "stopped") {
    table.stopped = true;
    if (!isDisplay) memoryListeners.forEach((listener) => listener());
  } else if (message.type === "bye") {
    table.view = null;
    party.whyNoTable = "bye.closed";
  }
  redraw();
}
