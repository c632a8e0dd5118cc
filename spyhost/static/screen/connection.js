// The big screen's connection, and what it knows besides its table.

import { withKey } from "../controls/key.js";
import { redraw } from "../shared/ui/dom.js";
import { connect, reintroduce } from "../shared/net/link.js";
import { keepForReload } from "../shared/storage.js";
import { accept, report, table } from "../shared/table.js";
import { speakTheChosenLanguage, yieldToTheFlag } from "./language.js";

/** @import {Ask} from "../shared/net/link.js" */
/** @import {BroughtBack, Network, Push, TableSummary} from "../shared/wire.js" */

export const isTv = location.pathname.endsWith("/tv");
export const isDisplay = isTv || location.pathname.endsWith("/display");

export const room = {
  /** @type {Network|null} */
  network: null,
  /** @type {TableSummary[]} */
  tables: [],
  pairsMissing: 0,
  showingAll: !!history.state?.showingAll,
  /** @type {BroughtBack|undefined} */
  broughtBack: undefined,
  memoryRevision: 0,
  /** @type {string|null} The key of a sentence on why there is no table to show. */
  trouble: null,
};

/** @type {Set<() => void>} Called when the server may have something new to keep. */
export const memoryListeners = new Set();

// Asking again would change nothing, and use up this address's wrong tries.
const HOPELESS = ["error.bad_key", "error.no_table", "bye.closed"];

/** @param {boolean} all */
export function showAll(all) {
  room.showingAll = all;
  keepForReload({ showingAll: all });
  redraw();
}

/** @returns {string|null} */
const wantedTable = () =>
  table.view?.table ?? history.state?.table ?? new URLSearchParams(location.search).get("table");

export const needsACode = () => isDisplay && (!wantedTable() || !!room.trouble);

/** @param {string} code An empty one brings the keypad back. */
export function tryCode(code) {
  keepForReload({ table: code });
  table.view = room.trouble = null;
  reintroduce();
}

export function start() {
  connect({ greet, receive, report });
  redraw();
}

/** @param {Ask} ask */
async function greet(ask) {
  if (HOPELESS.includes(room.trouble ?? "") || (isDisplay && !wantedTable())) {
    await ask({ type: "ping" });
    return;
  }
  const reply = await introduce(ask);
  room.trouble = reply.type === "error" ? `error.${reply.code}` : null;
  if (table.view && room.trouble === "error.no_table") room.trouble = "bye.closed";
  if (room.trouble) table.view = room.network = null;
  else await Promise.all([ask({ type: "follow" }), speakTheChosenLanguage()]);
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
    room.network = message;
  } else if (message.type === "overview") {
    room.tables = message.tables;
    room.pairsMissing = message.pairs_missing ?? 0;
    room.broughtBack = message.brought_back;
    room.memoryRevision = message.memory_revision ?? 0;
    if (message.lang_flag) yieldToTheFlag();
    memoryListeners.forEach((listener) => listener());
  } else if (message.type === "bye" && message.reason === "stopped") {
    table.stopped = true;
    if (!isDisplay) memoryListeners.forEach((listener) => listener());
  } else if (message.type === "bye") {
    table.view = null;
    room.trouble = "bye.closed";
  }
  redraw();
}
