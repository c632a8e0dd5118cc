// Several tables: opening and showing them, and making room for a guest too many.

import { limits } from "../../controls/limits.js";
import { makeRoomAction } from "../../controls/settings.js";
import { h, redraw } from "../../shared/ui/dom.js";
import { confirm, sheet } from "../../shared/ui/overlays.js";
import { button } from "../../shared/ui/buttons.js";
import { act } from "../../shared/moves.js";
import { table } from "../../shared/table.js";
import { t } from "../../shared/text/text.js";
import { groupsAction, rearrange } from "./groups.js";
import { room, showAll } from "../connection.js";
import { shown } from "./summaries.js";

/** @import {Action, Markup, Maybe} from "../../shared/types.js" */
/** @import {Player, Request, TableSummary, View} from "../../shared/wire.js" */

/** @type {Set<string>} */
const dismissed = new Set();

/** @type {(label: string, message: Request, thenAll: boolean) => Action} */
const action = (label, message, thenAll) => ({
  label,
  run: async () => (await rearrange(message)) && showAll(thenAll),
});
export const addAction = () => action(t("add_table"), { type: "add_table" }, true);
/** @param {TableSummary} summary */
const splitAction = ({ code, can_split }) =>
  can_split && action(t("split"), { type: "split_table", table: code }, true);
/** @param {string} code */
export const showAction = (code) =>
  action(t("show_table", { code }), { type: "show_table", table: code }, false);

/** @type {(view: View) => Maybe<Action>[]} For the tables, and for the one on show. */
export function tableActions(view) {
  const here = !room.showingAll && shown.tables.find((each) => each.code === view.table);
  async function close() {
    const question = () => t("close_table_question", { code: view.table });
    const isSure = !view.players.length || (await confirm(t("close_table"), question));
    if (isSure) act({ type: "close_table", table: view.table });
  }
  return [
    !room.showingAll && { label: t("all_tables"), run: () => showAll(true) },
    addAction(),
    here && splitAction(here),
    groupsAction(),
    here && shown.tables.length > 1 && { label: t("close_table"), run: close },
  ];
}

/** @param {View} view The phone that could answer a claim may be the one whose battery is flat. */
export function otherTablePrompt(view) {
  const code = shown.tables.find((each) => each.claims && each.code !== view.table)?.code;
  if (!code) return null;
  const question = h("p.say", null, t("claim_elsewhere", { code }));
  return h("div.paper.prompt", null, question, button(showAction(code), "", code));
}

/** The table that has turned a guest away, unless the host has put that off. */
function fullTable() {
  for (const { code, turned_away } of shown.tables) if (!turned_away) dismissed.delete(code);
  // A guest who was turned away is offered any table that takes guests, which settles it.
  if (shown.tables.some((each) => each.takes_guests)) return undefined;
  return shown.tables.find((each) => each.turned_away && !dismissed.has(each.code));
}

/** @param {TableSummary} full */
const fullTableNews = ({ code, queue }) => t("turned_away", { code, n: queue || 1 });

/** @type {(view: View, full: TableSummary, close?: () => void) => Markup} */
function waysToMakeRoom(view, full, close) {
  const { code, players, queue = 0 } = full;
  const makeRoom = makeRoomAction(players.length);
  const allFit = players.length + queue <= limits.max_players;
  async function makeRoomThere() {
    const isShown = code === view.table || (await act({ type: "show_table", table: code }));
    if (isShown && makeRoom) makeRoom.run?.();
  }
  function dismiss() {
    dismissed.add(code);
    redraw();
  }
  /** @type {(action: Maybe<Action>, kind?: string) => Markup} */
  function answer(action, kind = "") {
    function run() {
      close?.();
      if (action) action.run?.();
    }
    return button(action && { ...action, run }, kind, code);
  }
  return h(
    "div.row.answers",
    null,
    answer(makeRoom && { ...makeRoom, run: makeRoomThere }, allFit ? ".primary" : ""),
    answer(groupsAction(), allFit ? "" : ".primary"),
    answer(splitAction(full)),
    answer(addAction()),
    answer({ label: t("not_now"), run: dismiss }),
  );
}

/** @param {View} view */
export function fullTablePrompt(view) {
  const full = fullTable();
  if (!full) return null;
  return h(
    "div.paper.prompt",
    null,
    h("p.say", null, fullTableNews(full)),
    waysToMakeRoom(view, full),
  );
}

/** @returns {Maybe<Action>} In a game the question can wait, behind a button. */
export function fullTableAction() {
  const asked = fullTable();
  if (!asked) return null;
  /** @param {() => void} close */
  function content(close) {
    const full = fullTable();
    return full && table.view && waysToMakeRoom(table.view, full, close);
  }
  return {
    label: t("guests_wait", { n: asked.queue || 1 }),
    run: () => sheet(() => fullTableNews(fullTable() ?? asked), content),
  };
}

/** @type {(player: Player) => Action[]} */
export function transferActions({ id }) {
  const here = table.view;
  if (here?.phase !== "lobby") return [];
  const open = shown.tables.filter(
    (each) => each.code !== here.table && each.phase === "lobby" && each.room,
  );
  return open.map(({ code }) => ({
    label: t("move_to", { code }),
    run: () => act({ type: "move_player", table: here.table, player: id, to: code }),
  }));
}
