// The big screen's connection, and what it knows besides its table.

import { key } from "../controls/key.js";
import { redraw } from "../shared/dom.js";
import { connect } from "../shared/link.js";
import { accept, report, table } from "../shared/table.js";

const isDisplay = location.pathname.endsWith("/display");

export const room = {
  /** @type {Record<string, any>|null} The last `network` message. */
  network: null,
  /** @type {Record<string, any>[]} The last `overview`. */
  tables: [],
  showingAll: false,
  /** @type {string|null} The key of a sentence on why there is no table to show. */
  trouble: null,
};

const tableInAddress = () => new URLSearchParams(location.search).get("table");

export function start() {
  connect({ greet, receive, report });
  redraw();
}

// Asking again would change nothing, and use up this address's wrong tries.
const isHopeless = () => ["error.bad_key", "error.no_table", "bye.closed"].includes(room.trouble);

async function greet(ask) {
  if (isHopeless()) return ask({ type: "ping" });
  table.live = false;
  const code = table.view?.table ?? history.state?.table ?? tableInAddress();
  let answer = await ask(
    isDisplay ? { type: "watch", table: code ?? "" } : { type: "host", key, table: code },
  );
  if (!isDisplay && answer.code === "no_table") answer = await ask({ type: "host", key });
  room.trouble = answer.code ? `error.${answer.code}` : null;
  if (answer.code) table.view = room.network = null;
  else await ask({ type: "follow" });
}

function receive(message) {
  if (message.type === "view") {
    accept(message);
    // A reload comes back to the same table.
    if (history.state?.table !== message.table)
      history.replaceState({ ...history.state, table: message.table }, "");
  } else if (message.type === "network") {
    room.network = message;
  } else if (message.type === "overview") {
    room.tables = message.tables;
  } else if (message.reason === "stopped") {
    table.stopped = true;
  } else if (message.type === "bye") {
    table.view = null;
    room.trouble = "bye.closed";
  }
  redraw();
}
