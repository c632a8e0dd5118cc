// Ending the evening, which puts the recap on every screen.

import { act } from "../../shared/moves.js";
import { table } from "../../shared/table.js";
import { t } from "../../shared/text/text.js";
import { party, showAll } from "../connection.js";
import { summaries } from "../tables/summaries.js";

/** @import {Action, Maybe} from "../../shared/types.js" */

/** @returns {Maybe<Action>} From All tables, any table that is between games will do. */
export function endEveningAction(label = "recap.end") {
  const { view } = table;
  if (!view?.you.host || !summaries.canRecap || (view.recap && !party.showingAll)) return null;
  const free = summaries.tables.find(({ phase }) => phase === "lobby" || phase === "over");
  const code = view.awaits === "deal" ? view.table : party.showingAll && free?.code;
  return code ? { label: t(label), run: () => showTheRecap(code) } : null;
}

/** @param {string} code */
async function showTheRecap(code) {
  if (!(await act({ type: "show_recap", on: true }))) return;
  if (code === table.view?.table || (await act({ type: "show_table", table: code })))
    showAll(false);
}
