// All tables, as a wall of monitors.

import { t } from "../../shared/text/text.js";
import { h } from "../../shared/ui/dom.js";
import { party } from "../connection.js";
import { withoutScheme } from "../joining/help.js";
import { addTableAction, showTableAction } from "./actions.js";
import { dealAllAction } from "./groups.js";
import { monitor } from "./monitor.js";
import { summaries } from "./summaries.js";

/** @import {TableSummary, View} from "../../shared/wire.js" */
/** @import {Content} from "../types.js" */
/** @import {Size} from "./monitor.js" */

/** @type {[mostTables: number, columns: number, size: Size][]} */
const WALLS = [
  [1, 1, "large"],
  [2, 2, "large"],
  [4, 2, "medium"],
  [6, 3, "medium"],
  [9, 3, "small"],
  [12, 4, "small"],
  [16, 4, "tiny"],
  [20, 5, "tiny"],
  [30, 6, "tiny"],
  [Infinity, 8, "tiny"],
];
const FEW_TABLES = 4;
const MOST_TABLES_WITH_CODES = 12; // Beyond that a code is too small to scan.
const WALL_REM = 32;

/** @type {(view: View) => Content} */
export function overview(view) {
  const { tables } = summaries;
  const dealAll = tables.length > 1 && dealAllAction();
  const missing = dealAll && summaries.pairsMissing;
  const [, columns, size] = WALLS.find(([most]) => tables.length <= most) ?? WALLS[0];
  const rows = Math.ceil(tables.length / columns) || 1;
  const wallWidth = innerWidth / innerHeight >= 1.7 ? 72 : 55;
  const room = { size, width: wallWidth / columns, height: WALL_REM / rows };
  const inviting = tablesThatInvite(tables);
  const monitors = tables.map((each) => monitor(each, room, inviting.includes(each)));
  const wall = { style: { "--columns": columns, "--rows": rows }, "data-size": size };
  return {
    backdrop: h("div.control-room", null, h("div.control-desk")),
    body: [h("h1.unseen.say", null, t("all_tables")), h("div.tables", wall, monitors)],
    status: missing
      ? h("small.problem", null, t("pairs_missing", { n: missing }))
      : withoutScheme(party.network?.base ?? ""),
    others: [addTableAction(), dealAll && showTableAction(view.table)],
    action: dealAll || showTableAction(view.table),
  };
}

/**
 * Those that get a QR code: lobbies with a free seat, and of many, only those that are too few to
 * play. Failing that, the emptiest table has one, so that a latecomer has a way in.
 * @param {TableSummary[]} tables
 */
function tablesThatInvite(tables) {
  if (tables.length > MOST_TABLES_WITH_CODES) return [];
  const open = tables.filter(({ takes_guests }) => takes_guests);
  const lobbies = open.filter(({ phase }) => phase === "lobby");
  const wanting = lobbies.filter(({ can_deal }) => tables.length <= FEW_TABLES || !can_deal);
  if (wanting.length) return wanting;
  const choices = lobbies.length ? lobbies : open;
  return choices.sort((a, b) => a.players.length - b.players.length).slice(0, 1);
}
