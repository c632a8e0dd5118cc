// The clue board: a row for each player, and a column for each round.
//
// Its type is as large as fits. When the smallest does not, the widest names are cut short, and
// then the oldest rounds give way, which can be turned back to.

import { cluesIn, dealtIn, gaveNoClue, roleOf, roundsOf } from "../shared/board.js";
import { h, redraw } from "../shared/dom.js";
import { badge } from "../shared/parts.js";
import { draft, table } from "../shared/table.js";
import { t } from "../shared/text.js";

/** @import {Action, Markup, Maybe} from "../shared/types.js" */
/** @import {Player, View} from "../shared/wire.js" */

const SIZES_REM = [2.4, 2, 1.7, 1.45, 1.25, 1.1, 0.96];
const ROWS_WITH_A_HEADING = 16;

/** What has been given up to make the board fit, and for which content and room. */
let fit = { madeFor: "", roundsDropped: 0 };

/** @param {View} view */
function roundsOnShow(view) {
  const last = table.draft.lastRound ?? view.round;
  return roundsOf(view)
    .filter((round) => round <= last)
    .slice(fit.roundsDropped);
}

/** @type {(view: View) => Markup} */
export function board(view) {
  const rounds = roundsOnShow(view);
  const players = dealtIn(view);
  const isCrowded = players.length > ROWS_WITH_A_HEADING;
  const headings = [
    h("td", { colspan: 2 }),
    rounds.map((n) => h("th.label", { key: n, scope: "col" }, t("round", { n }))),
  ];
  const isWhole = rounds.length === view.round;
  return h(
    "div.board",
    { "data-crowded": isCrowded, tabindex: 0, role: "group", "aria-label": t("board") },
    h(
      "table",
      null,
      h(isCrowded && isWhole ? "thead.unseen" : "thead", null, h("tr", null, headings)),
      h(
        "tbody",
        null,
        players.map((each) => row(view, each, rounds)),
      ),
    ),
  );
}

/** @type {(view: View, player: Player, rounds: number[]) => Markup} */
function row(view, player, rounds) {
  const { id, name, status, won } = player;
  const props = {
    key: id,
    "data-awaited": view.winner ? !!won : view.awaited?.includes(id),
    "data-out": status === "out" && !view.winner,
  };
  return h(
    "tr",
    props,
    h("th", { scope: "row" }, h("span.row", null, badge(player), h("bdi", null, name))),
    h("td.standing", null, standing(view, player)),
    rounds.map((round) => h("td", { key: round }, cell(view, player, round))),
  );
}

/** @type {(view: View, player: Player) => Markup} */
function standing(view, player) {
  const isDone = player.voted || (view.awaits === "clues" && hasWritten(view, player));
  const tick = h("span", { role: "img", "aria-label": t("done_already") }, "✓");
  return [roleOf(player), isDone && tick];
}

/** @type {(view: View, player: Player) => boolean} */
const hasWritten = ({ order, awaited }, { id }) => order.includes(id) && !awaited?.includes(id);

/** @type {(view: View, player: Player, round: number) => Markup} */
function cell(view, player, round) {
  const clues = cluesIn(view, player.id, round).map((text) => h("bdi.clue", null, text));
  if (round !== view.round) return clues;
  const isTyping = view.phase === "clues" && view.awaited?.includes(player.id);
  const note = isTyping
    ? player.online
      ? "typing"
      : "away"
    : gaveNoClue(view, player) && "no_clue";
  return [clues, note && h("i", null, t(note))];
}

/** @type {(view: View) => Maybe<Action>} */
export function turnTheBoardAction(view) {
  const [first] = roundsOnShow(view);
  if (fit.roundsDropped) {
    return { label: t("earlier_clues"), run: () => draft({ lastRound: first - 1 }) };
  }
  const toTheLatest = () => draft({ lastRound: undefined });
  return !!table.draft.lastRound && { label: t("latest_clues"), run: toTheLatest };
}

/** @param {HTMLElement} room Leaves it in the roomiest state that fits, or else the tightest. */
function squeeze(room) {
  const fits = () => room.scrollHeight <= room.clientHeight && room.scrollWidth <= room.clientWidth;
  room.removeAttribute("data-tight");
  for (const size of SIZES_REM) {
    room.style.fontSize = `${size}rem`;
    if (fits()) return true;
  }
  room.setAttribute("data-tight", "");
  return fits();
}

function makeItFit() {
  const room = document.querySelector(".board");
  const { view } = table;
  if (!view || !(room instanceof HTMLElement)) return;
  const { lang } = document.documentElement;
  const madeFor = [
    view.table,
    view.version,
    table.draft.lastRound,
    innerWidth,
    innerHeight,
    lang,
  ].join();
  if (fit.madeFor === madeFor && room.style.fontSize) return;
  fit = { madeFor, roundsDropped: 0 };
  room.style.fontSize = "1rem";
  redraw();
  while (!squeeze(room) && roundsOnShow(view).length > 1) {
    fit.roundsDropped++;
    redraw();
  }
}

document.addEventListener("drawn", makeItFit);
addEventListener("resize", redraw);
