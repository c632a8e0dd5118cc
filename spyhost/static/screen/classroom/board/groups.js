// The groups during a lesson, each on a card. No card has a word, a clue or a meaning.

import { act } from "../../../shared/moves.js";
import { t } from "../../../shared/text/text.js";
import { closingButtons } from "../../../shared/ui/closing-buttons.js";
import { h } from "../../../shared/ui/dom.js";
import { sheet } from "../../../shared/ui/overlays.js";
import { watchGroup } from "../../connection.js";
import { qrCode } from "../../joining/codes.js";
import { awaitsEveryone, faces } from "../../tables/faces.js";
import { activityOf, progress } from "../../tables/monitor.js";
import { PROPS } from "../../tables/props.js";
import { summaries } from "../../tables/summaries.js";
import { regroupAction } from "../grouping.js";
import { openStrike, strikeAction } from "../strike.js";
import { pupilsAt } from "../whole-class.js";
import { boardSize } from "./measures.js";
import { faceAndName, pupilTag } from "./pupils.js";

/** @import {Action, Markup, Maybe} from "../../../shared/types.js" */
/** @import {TableSummary, View} from "../../../shared/wire.js" */
/** @typedef {{width: number, height: number}} Room A card's, roughly, in rem. */

/** @type {[mostGroups: number, columns: number][]} */
const WALLS = [
  [4, 2],
  [9, 3],
  [12, 4],
  [20, 5],
  [30, 6],
  [Infinity, 8],
];
const LEAST_REM_FOR_PORTRAITS = 16;
const LEAST_ROW_REM = 1.35;
const MOST_ROW_REM = 5;
const LEAST_COLUMN_REM = 5.6;
const ROWS_FOR_A_COLUMN = 5.5; // how much wider than high a name is best

/** @type {(view: View) => Markup} A place that is left over has the code, large enough to scan. */
export function groupCards(view) {
  const groups = summaries.tables.filter(({ players }) => players.length);
  const [, columns] = WALLS.find(([most]) => groups.length <= most) ?? WALLS[0];
  const rows = Math.ceil(groups.length / columns) || 1;
  const { width, height } = boardSize("groups");
  const room = { width: width / columns - 1.2, height: height / rows - 0.6 };
  const size = rows > 3 ? "tiny" : rows > 2 || room.width < 15 ? "small" : "medium";
  const props = { style: { "--columns": columns, "--rows": rows }, "data-cards": size };
  const inside = { ...room, height: room.height - { tiny: 2.3, small: 2.2, medium: 3.2 }[size] };
  return h(
    "div.tables",
    props,
    groups.map((each) => card(each, inside)),
    size !== "tiny" && groups.length < columns * rows && wayIn(view, room),
  );
}

/** @type {(view: View, room: Room) => Markup} */
function wayIn({ table, locked }, { width, height }) {
  const style = { "--qr": `${Math.min(height - 0.6, width * 0.6)}rem` };
  const title = h("b", null, t(locked ? "locked" : "scan_to_join"));
  return h("div.latecomers", { style }, qrCode(table, locked), title);
}

/** @type {(summary: TableSummary, room: Room) => Markup} */
function card(summary, room) {
  const { code, stuck } = summary;
  const activity = activityOf(summary);
  const why = stuck && h("span.stuck", null, t(`teacher.stuck.${stuck}`));
  return h(
    "button.group",
    { key: code, onclick: () => openGroup(code), "data-phase": activity, "data-stuck": stuck },
    h(
      "span.group-top",
      null,
      PROPS[activity],
      h("b", null, code),
      why || progress(summary, { size: "small" }),
    ),
    (room.height < LEAST_REM_FOR_PORTRAITS && members(summary, room)) ||
      faces(summary, room.width, room.height),
  );
}

/** @type {(summary: TableSummary, room: Room) => Markup} Nothing, if the names would not fit. */
function members(summary, { width, height }) {
  const { awaited = [], out = [], sitting_out: resting = [], paused } = summary;
  const pupils = pupilsAt(summary);
  /** @param {number} columns */
  const rowIn = (columns) => Math.min(MOST_ROW_REM, height / Math.ceil(pupils.length / columns));
  /** @param {number} columns */
  const merit = (columns) => Math.min(rowIn(columns), width / columns / ROWS_FOR_A_COLUMN);
  const [columns] = [1, 2, 3, 4]
    .filter((each) => rowIn(each) >= LEAST_ROW_REM && width / each >= LEAST_COLUMN_REM)
    .sort((a, b) => merit(b) - merit(a));
  if (!columns) return null;
  const rows = pupils.map((pupil) => {
    const { id } = pupil.place;
    const isAwaited = !paused && awaited.includes(id) && !awaitsEveryone(summary);
    const isOut = !isAwaited && (out.includes(id) || resting.includes(id));
    const state = isAwaited && h("span.unseen", null, t("waiting"));
    const props = { key: id, "data-awaited": isAwaited, "data-out": isOut };
    return h("span.pupil", props, faceAndName(pupil), state);
  });
  const row = `${Math.min(rowIn(columns), 1.35 * merit(columns))}rem`;
  const style = { "--across": columns, "--column": `${width / columns}rem`, "--row": row };
  return h("span.members", { style }, rows);
}

/** @returns {Maybe<Action>} For groups that wait in their lobby, or whose match is over. */
export function startTheRestAction() {
  const { tables } = summaries;
  const waits = tables.some(({ stuck }) => stuck === "not_started");
  const areAllDone = tables.every(({ can_deal, players }) => can_deal || !players.length);
  const n = tables.filter(({ can_deal }) => can_deal).length;
  const run = () => act({ type: "deal_all" });
  return (waits || areAllDone) && n > 0 && { label: t("teacher.deal_now"), run };
}

/** @param {string} code */
function openGroup(code) {
  async function watch() {
    if (await act({ type: "show_table", table: code })) watchGroup(code);
  }
  /** @param {() => void} close */
  function content(close) {
    const summary = summaries.tables.find((each) => each.code === code);
    if (!summary) return null;
    const { stuck } = summary;
    const remedy =
      stuck === "not_started" ? startTheRestAction() : stuck !== "no_words" && regroupAction();
    const actions = [
      stuck && remedy,
      { ...strikeAction(), run: () => openStrike(code) },
      { label: t("teacher.watch"), run: watch },
    ];
    return [
      stuck && h("p.banner", null, t(`teacher.stuck.${stuck}`)),
      h("p.hint", null, t("teacher.pupils_hint")),
      h("ul.pupil-choice", null, pupilsAt(summary).map(pupilTag)),
      h("div.row", null, closingButtons(actions, close)),
      h("p.hint", null, t("teacher.watch_hint")),
    ];
  }
  sheet(() => t("teacher.group", { code }), content);
}
