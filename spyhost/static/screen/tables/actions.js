// Adding, splitting, showing and closing tables, and moving a player between them.

import { prompt } from "../../controls/dialogs.js";
import { act } from "../../shared/moves.js";
import { table } from "../../shared/table.js";
import { t } from "../../shared/text/text.js";
import { button } from "../../shared/ui/buttons.js";
import { confirm } from "../../shared/ui/overlays.js";
import { party, showAll } from "../connection.js";
import { groupsAction, rearrange } from "./groups.js";
import { summaries } from "./summaries.js";

/** @import {Action, Maybe} from "../../shared/types.js" */
/** @import {Player, Request, TableSummary, View} from "../../shared/wire.js" */

/** @type {(label: string, message: Request, thenAll: boolean) => Action} */
const action = (label, message, thenAll) => ({
  label,
  run: async () => (await rearrange(message)) && showAll(thenAll),
});
export const addTableAction = () => action(t("add_table"), { type: "add_table" }, true);
/** @param {TableSummary} summary */
export const splitTableAction = ({ code, can_split }) =>
  can_split && action(t("split"), { type: "split_table", table: code }, true);
/** @param {string} code */
export const showTableAction = (code) =>
  action(t("show_table", { code }), { type: "show_table", table: code }, false);

/** @type {(view: View) => Maybe<Action>[]} For the menu. */
export function tableActions(view) {
  const here = !party.showingAll && summaries.tables.find((each) => each.code === view.table);
  async function close() {
    const question = () => t("close_table_question", { code: view.table });
    const isSure = !view.players.length || (await confirm(t("close_table"), question));
    if (isSure) act({ type: "close_table", table: view.table });
  }
  return [
    !party.showingAll && { label: t("all_tables"), run: () => showAll(true) },
    addTableAction(),
    here && splitTableAction(here),
    groupsAction(),
    here && summaries.tables.length > 1 && { label: t("close_table"), run: close },
  ];
}

/** @param {View} view A claim at another table needs the laptop if the phone with the controls is gone. */
export function otherTablePrompt(view) {
  const code = summaries.tables.find((each) => each.claims && each.code !== view.table)?.code;
  return code && prompt(t("claim_elsewhere", { code }), button(showTableAction(code), "", code));
}

/** @type {(player: Player) => Action[]} */
export function transferActions({ id }) {
  const here = table.view;
  if (here?.phase !== "lobby") return [];
  const open = summaries.tables.filter(
    (each) => each.code !== here.table && each.phase === "lobby" && each.room,
  );
  return open.map(({ code }) => ({
    label: t("move_to", { code }),
    run: () => act({ type: "move_player", table: here.table, player: id, to: code }),
  }));
}
