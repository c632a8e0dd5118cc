// Several tables: the overview, and making room for one guest too many.

import { h, redraw } from "../shared/dom.js";
import { confirm } from "../shared/overlays.js";
import { button } from "../shared/parts.js";
import { namesOf, shortened } from "../shared/sentences.js";
import { act, table } from "../shared/table.js";
import { t } from "../shared/text.js";
import { qrCode } from "./joining.js";
import { room } from "./room.js";
import { bare } from "./trouble.js";

/** @import {Action, Maybe, Scene} from "../shared/types.js" */
/** @import {Player, Request, TableSummary, View} from "../shared/wire.js" */

const PER_PAGE = 12;
const LARGE_CARDS = 4;
const EMS = { large: { name: 7, names: 60 }, small: { name: 5, names: 7 } };
/** @type {Set<string>} */
const dismissed = new Set();
let pageNumber = 0;

/** @param {boolean} all */
function showAll(all) {
  room.showingAll = all;
  redraw();
}

/** @type {(label: string, message: Request, thenAll: boolean) => Action} */
const action = (label, message, thenAll) => ({
  label,
  run: async () => (await act(message)) && showAll(thenAll),
});
const addAction = () => action(t("add_table"), { type: "add_table" }, true);
/** @param {TableSummary} summary */
const splitAction = ({ code, can_split }) =>
  can_split && action(t("split"), { type: "split_table", table: code }, true);
/** @param {string} code */
const showAction = (code) =>
  action(t("show_table", { code }), { type: "show_table", table: code }, false);

/** @type {(view: View) => Scene} */
export function overview(view) {
  const pages = Math.ceil(room.tables.length / PER_PAGE) || 1;
  const first = (pageNumber % pages) * PER_PAGE;
  const turnPage = {
    label: t("page_of", { n: (pageNumber % pages) + 1, pages }),
    run() {
      pageNumber++;
      redraw();
    },
  };
  const many = room.tables.length > LARGE_CARDS;
  const cards = room.tables.slice(first, first + PER_PAGE).map((each) => tableCard(each, many));
  return {
    body: [h("h1.say", null, t("all_tables")), h("div.tables", { "data-many": many }, cards)],
    status: bare(room.network?.base ?? ""),
    others: [pages > 1 && turnPage, addAction()],
    action: showAction(view.table),
  };
}

/** @type {(summary: TableSummary, small: boolean) => import("../shared/types.js").Markup} */
function tableCard({ code, phase, round, players, promoted, locked, room: free }, small) {
  const { label, run } = showAction(code);
  const ems = small ? EMS.small : EMS.large;
  const people = players.map(([id, name]) => ({ id, name: shortened(name, ems.name) }));
  const count = `${players.length}/${players.length + free}`;
  const host = people.find(({ id }) => id === promoted);
  const others = people.filter((each) => each !== host);
  return h(
    "button.paper",
    { key: code, title: label, onclick: run },
    qrCode(code, locked),
    h("span.heading", null, h("b", null, code), h("span", null, count)),
    h("span.label", null, t(`phase.${phase}`), round > 0 && phase !== "over" && ` · ${round}`),
    host && h("span.names", null, t("run_by", { name: host.name })),
    h("small.names", null, namesOf(others, ems.names)),
  );
}

/** @type {(view: View) => Maybe<Action>[]} For the tables, and for the one on show. */
export function tableActions(view) {
  const shown = !room.showingAll && room.tables.find((each) => each.code === view.table);
  async function close() {
    const question = () => t("close_table_question", { code: view.table });
    const isSure = !view.players.length || (await confirm(t("close_table"), question));
    if (isSure) act({ type: "close_table", table: view.table });
  }
  return [
    !room.showingAll && { label: t("all_tables"), run: () => showAll(true) },
    addAction(),
    shown && splitAction(shown),
    shown && room.tables.length > 1 && { label: t("close_table"), run: close },
  ];
}

/** @param {View} view The phone that could answer a claim may be the one whose battery is flat. */
export function otherTablePrompt(view) {
  const code = room.tables.find((each) => each.claims && each.code !== view.table)?.code;
  if (!code) return null;
  const question = h("p.say", null, t("claim_elsewhere", { code }));
  return h("div.paper.prompt", null, question, button(showAction(code), "", code));
}

export function fullTablePrompt() {
  for (const { code, turned_away } of room.tables) if (!turned_away) dismissed.delete(code);
  const full = room.tables.find((each) => each.turned_away && !dismissed.has(each.code));
  // A guest who was turned away is offered any table that takes guests, which settles it.
  if (!full || room.tables.some((each) => each.takes_guests)) return null;
  const { code } = full;
  function dismiss() {
    dismissed.add(code);
    redraw();
  }
  return h(
    "div.paper.prompt",
    null,
    h("p.say", null, t("turned_away", { code })),
    h(
      "div.row",
      null,
      button({ label: t("not_now"), run: dismiss }, "", code),
      button(addAction(), "", code),
      button(splitAction(full), ".primary", code),
    ),
  );
}

/** @type {(player: Player) => Action[]} */
export function transferActions({ id }) {
  const here = table.view;
  if (here?.phase !== "lobby") return [];
  const open = room.tables.filter(
    (each) => each.code !== here.table && each.phase === "lobby" && each.room,
  );
  return open.map(({ code }) => ({
    label: t("move_to", { code }),
    run: () => act({ type: "move_player", table: here.table, player: id, to: code }),
  }));
}
