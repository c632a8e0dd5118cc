// Several tables: the overview, and making room for a thirteenth guest.

import { h, redraw } from "../shared/dom.js";
import { confirm } from "../shared/overlays.js";
import { badge, button } from "../shared/parts.js";
import { act, table } from "../shared/table.js";
import { t } from "../shared/text.js";
import { qrCode } from "./joining.js";
import { room } from "./room.js";

/** @import {Action, Player} from "../shared/types.js" */
/** @import {Scene} from "./main.js" */

const SEATS = 12;
const PER_PAGE = 12;
const dismissed = new Set();
let pageNumber = 0;

function showAll(all) {
  room.showingAll = all;
  redraw();
}

const thenShowAll = (type, fields) => async () => (await act(type, fields)) && showAll(true);
const addAction = () => ({ label: t("add_table"), run: thenShowAll("add_table") });
const splitAction = ({ code, phase, players }) =>
  phase === "lobby" &&
  players.length >= 6 && { label: t("split"), run: thenShowAll("split_table", { table: code }) };

const showAction = ({ code }) => ({
  label: t("show_table", { code }),
  run: async () => (await act("show_table", { table: code })) && showAll(false),
});

/** @returns {Scene} */
export function overview() {
  const pages = Math.ceil(room.tables.length / PER_PAGE) || 1;
  const first = (pageNumber % pages) * PER_PAGE;
  const turnPage = {
    label: t("page_of", { n: (pageNumber % pages) + 1, pages }),
    run: () => (pageNumber++, redraw()),
  };
  const cards = room.tables.slice(first, first + PER_PAGE).map(tableCard);
  return {
    body: [
      h("h1.say", null, t("all_tables")),
      h("div.tables", { "data-many": room.tables.length > 4 }, cards),
    ],
    status: room.network?.base.replace("http://", ""),
    others: [pages > 1 && turnPage, addAction()],
    action: showAction({ code: table.view.table }),
  };
}

function tableCard(summary) {
  const { code, phase, round, players } = summary;
  const { label, run } = showAction(summary);
  return h(
    "button.paper",
    { key: code, title: label, onclick: run },
    qrCode(code),
    h("b", null, code),
    h("span.label", null, t(`phase.${phase}`), round > 0 && phase !== "over" && ` · ${round}`),
    h("span", null, t("players_count", { n: players.length })),
    h(
      "span.badges",
      null,
      players.map(([, , number]) => badge({ badge: number })),
    ),
  );
}

/** @returns {(Action|false)[]} What can be done with the tables, and with the one on show. */
export function tableActions() {
  const shown = !room.showingAll && room.tables.find((each) => each.code === table.view.table);
  async function close() {
    const sure =
      !shown.players.length || (await confirm(t("close_table_question", shown), t("close_table")));
    if (sure) act("close_table", { table: shown.code });
  }
  return [
    !room.showingAll && { label: t("all_tables"), run: () => showAll(true) },
    addAction(),
    shown && splitAction(shown),
    shown && room.tables.length > 1 && { label: t("close_table"), run: close },
  ];
}

/** The phone that could answer a claim may be the very one whose battery is flat. */
export function otherTablePrompt() {
  const asking = room.tables.find((each) => each.claims && each.code !== table.view.table);
  return (
    asking &&
    h(
      "div.paper.prompt",
      null,
      h("p.say", null, t("claim_elsewhere", asking)),
      button(showAction(asking)),
    )
  );
}

export function fullTablePrompt() {
  for (const { code, turned_away } of room.tables) if (!turned_away) dismissed.delete(code);
  const full = room.tables.find((each) => each.turned_away && !dismissed.has(each.code));
  // A guest who was turned away is offered any table that takes guests, which settles it.
  if (!full || room.tables.some((each) => each.takes_guests)) return null;
  const dismiss = { label: t("not_now"), run: () => (dismissed.add(full.code), redraw()) };
  return h(
    "div.paper.prompt",
    null,
    h("p.say", null, t("turned_away", full)),
    h("div.row", null, button(dismiss), button(addAction()), button(splitAction(full), ".primary")),
  );
}

/**
 * @param {Player} player
 * @returns {Action[]}
 */
export function moveActions({ id }) {
  const here = table.view;
  const open = room.tables.filter(
    (each) => each.code !== here.table && each.phase === "lobby" && each.players.length < SEATS,
  );
  const moveTo = ({ code }) => ({
    label: t("move_to", { code }),
    run: () => act("move_player", { table: here.table, player: id, to: code }),
  });
  return here.phase === "lobby" ? open.map(moveTo) : [];
}
