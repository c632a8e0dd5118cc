// A row for each player and a column for each round, in type as large as fits.
//
// When the smallest type is too large, the widest names are cut short. After that the oldest
// columns are left out, and a button turns back to them.

import { badge } from "../../shared/art/characters.js";
import { dealtIn } from "../../shared/board.js";
import { draft, table } from "../../shared/table.js";
import { t } from "../../shared/text/text.js";
import { h, redraw } from "../../shared/ui/dom.js";

/** @import {Action, Markup, Maybe} from "../../shared/types.js" */
/** @import {Player, View} from "../../shared/wire.js" */
/** @typedef {{heading: string, cell: (player: Player) => Markup}} Column */

const SIZES_REM = [2.4, 2, 1.7, 1.45, 1.25, 1.1, 0.96];
const MOST_ROOMY_ROWS = 16;

/** How many columns are left out, and the content and size that this was worked out for. */
let fit = { madeFor: "", dropped: 0 };
let columnsOnShow = 0;

/**
 * @param {View} view
 * @param {{label: string, columns: Column[], status: (player: Player) => Markup}} content
 * @returns {Markup}
 */
export function chart(view, { label, columns, status: statusOf }) {
  const shown = columns.slice(fit.dropped, columns.length - (table.draft.turnedBack ?? 0));
  columnsOnShow = shown.length;
  const players = dealtIn(view);
  const isCrowded = players.length > MOST_ROOMY_ROWS;
  const headings = shown.map(({ heading }) => h("th.label", { scope: "col" }, heading));
  const head = isCrowded && shown.length === view.round ? "thead.unseen" : "thead";
  /** @param {Player} player */
  function row(player) {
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
      h("td.player-status", null, statusOf(player)),
      shown.map(({ heading, cell }) => h("td", { key: heading }, cell(player))),
    );
  }
  return h(
    "div.board",
    { key: label, "data-crowded": isCrowded, tabindex: 0, role: "group", "aria-label": label },
    h(
      "table",
      null,
      h(head, null, h("tr", null, h("td", { colspan: 2 }), headings)),
      h("tbody", null, players.map(row)),
    ),
  );
}

/** @returns {Maybe<Action>} */
export function turnTheChartAction() {
  const { turnedBack = 0 } = table.draft;
  if (fit.dropped) {
    const further = () => draft({ turnedBack: turnedBack + columnsOnShow });
    return { label: t("earlier_rounds"), run: further };
  }
  return turnedBack > 0 && { label: t("latest_rounds"), run: () => draft({ turnedBack: 0 }) };
}

/** @param {HTMLElement} box Gives it the largest type that fits. Returns whether any does. */
function shrinkToFit(box) {
  const fits = () => box.scrollHeight <= box.clientHeight && box.scrollWidth <= box.clientWidth;
  box.removeAttribute("data-tight");
  for (const size of SIZES_REM) {
    box.style.fontSize = `${size}rem`;
    if (fits()) return true;
  }
  box.setAttribute("data-tight", "");
  return fits();
}

function fitTheChart() {
  const box = document.querySelector(".board");
  const { view } = table;
  if (!view || !(box instanceof HTMLElement)) return;
  const { turnedBack, page } = table.draft;
  const content = [view.table, view.version, turnedBack, page, document.documentElement.lang];
  const header = document.querySelector("header"); // A question for the host changes its height.
  const madeFor = [content, innerWidth, innerHeight, header?.offsetHeight].join();
  if (fit.madeFor === madeFor && box.style.fontSize) return;
  fit = { madeFor, dropped: 0 };
  box.style.fontSize = "1rem";
  redraw();
  while (!shrinkToFit(box) && columnsOnShow > 1) {
    fit.dropped++;
    redraw();
  }
}

document.addEventListener("drawn", fitTheChart);
addEventListener("resize", redraw);
