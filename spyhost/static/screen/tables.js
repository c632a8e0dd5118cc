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
const PER_PAGE = 4;
const dismissed = new Set();
let pageNumber = 0;

/** @param {boolean} all */
export function showAll(all) {
  room.showingAll = all;
  redraw();
}

const thenShowAll = (type, fields) => async () => (await act(type, fields)) && showAll(true);
const addAction = () => ({ label: t("add_table"), run: thenShowAll("add_table") });
const splitAction = ({ code, phase, players }) =>
  phase === "lobby" && players.length >= 6 && { label: t("split"), run: thenShowAll("split_table", { table: code }) };

/** @returns {Scene} */
export function overview() {
  const pages = Math.ceil(room.tables.length / PER_PAGE) || 1;
  const first = (pageNumber % pages) * PER_PAGE;
  const turnPage = { label: t("page_of", { n: (pageNumber % pages) + 1, pages }), run: () => (pageNumber++, redraw()) };
  return {
    body: [h("h1.say", null, t("all_tables")), h("ul.tables", null, room.tables.slice(first, first + PER_PAGE).map(tableCard))],
    status: h("small", null, room.network?.base.replace("http://", "")),
    others: [pages > 1 && turnPage, addAction()],
    action: { label: t("show_table", { code: table.view.table }), run: () => showAll(false) },
  };
}

function tableCard(summary) {
  const { code, phase, round, players } = summary;
  const show = async () => (await act("show_table", { table: code })) && showAll(false);
  async function close() {
    const sure = !players.length || (await confirm(t("close_table_question", { code }), t("close")));
    if (sure) act("close_table", { table: code });
  }
  const playing = round > 0 && phase !== "over";
  return h(
    "li.paper",
    { key: code },
    h("h2", null, code),
    qrCode(code),
    h("p.label", null, t(`phase.${phase}`), playing && ` · ${round}`),
    h("p", null, t("players_count", { n: players.length })),
    h("p.badges", null, players.map(([, name, number]) => h("span", { title: name }, badge({ badge: number })))),
    h(
      "div.card-actions",
      null,
      button({ label: t("show"), run: show }),
      button(splitAction(summary)),
      room.tables.length > 1 && button({ label: t("close"), run: close }),
    ),
  );
}

export function fullTablePrompt() {
  for (const { code, turned_away } of room.tables) if (!turned_away) dismissed.delete(code);
  const full = room.tables.find((each) => each.turned_away && !dismissed.has(each.code));
  // A guest who was turned away is offered any table with room, so then there is nothing to do.
  if (!full || room.tables.some((each) => each.players.length < SEATS)) return null;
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
  const open = room.tables.filter((each) => each.code !== here.table && each.phase === "lobby" && each.players.length < SEATS);
  const moveTo = ({ code }) => ({ label: t("move_to", { code }), run: () => act("move_player", { table: here.table, player: id, to: code }) });
  return here.phase === "lobby" ? open.map(moveTo) : [];
}
