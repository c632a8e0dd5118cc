// What the host is offered when a full table has turned a guest away.

import { answers, prompt } from "../../controls/dialogs.js";
import { limits } from "../../controls/limits.js";
import { makeRoomAction } from "../../controls/settings.js";
import { act } from "../../shared/moves.js";
import { table } from "../../shared/table.js";
import { t } from "../../shared/text/text.js";
import { button } from "../../shared/ui/buttons.js";
import { redraw } from "../../shared/ui/dom.js";
import { sheet } from "../../shared/ui/overlays.js";
import { isTeaching } from "../connection.js";
import { addTableAction, splitTableAction } from "./actions.js";
import { groupsAction } from "./groups.js";
import { summaries } from "./summaries.js";

/** @import {Action, Markup, Maybe} from "../../shared/types.js" */
/** @import {TableSummary, View} from "../../shared/wire.js" */

/** @type {Set<string>} The codes of the tables for which the host has said Not now. */
const dismissed = new Set();

/** The table that has turned a guest away, unless the host has put that off. */
function fullTable() {
  if (isTeaching()) return undefined; // A class opens tables by itself.
  for (const { code, turned_away } of summaries.tables) if (!turned_away) dismissed.delete(code);
  // A guest who was turned away is offered any table that takes guests, which settles it.
  if (summaries.tables.some((each) => each.takes_guests)) return undefined;
  return summaries.tables.find((each) => each.turned_away && !dismissed.has(each.code));
}

/** @param {TableSummary} full */
const waitingAt = ({ queue = 0, returning = 0 }) => queue + returning || 1;

/** @param {TableSummary} full */
const fullTableNews = (full) => t("turned_away", { code: full.code, n: waitingAt(full) });

/** @type {(view: View, full: TableSummary, close?: () => void) => Markup} */
function waysToMakeRoom(view, full, close) {
  const { code, players, queue = 0, returning = 0 } = full;
  const makeRoom = makeRoomAction(players.length - returning);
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
  return answers(
    answer(makeRoom && { ...makeRoom, run: makeRoomThere }, allFit ? ".primary" : ""),
    answer(groupsAction(), allFit ? "" : ".primary"),
    answer(splitTableAction(full)),
    answer(addTableAction()),
    answer({ label: t("not_now"), run: dismiss }),
  );
}

/** @param {View} view */
export function fullTablePrompt(view) {
  const full = fullTable();
  return full && prompt(fullTableNews(full), waysToMakeRoom(view, full));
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
    label: t("guests_wait", { n: waitingAt(asked) }),
    run: () => sheet(() => fullTableNews(fullTable() ?? asked), content),
  };
}
