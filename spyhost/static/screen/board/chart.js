// A row for each player and a column for each round, in type as large as fits.
//
// When the smallest does not, the widest names are cut short, and then the oldest columns give
// way, which can be turned back to.

import { dealtIn } from "../../shared/board.js";
import { badge } from "../../shared/art/characters.js";
import { h, redraw } from "../../shared/ui/dom.js";

import { draft, table } from "../../shared/table.js";
import { t } from "../../shared/text/text.js";

/** @import {Action, Markup, Maybe} from "../../shared/types.js" */
/** @import {Player, View} from "../../shared/wire.js" */
/** @typedef {{heading: string, cell: (player: Player) => Markup}} Column */

const SIZES_REM = [2.4, 2, 1.7, 1.45, 1.25, 1.1, 0.96];
const ROWS_WITH_A_HEADING = 16;

/** What has been given up to make it fit, and for which content and room. */
let fit = { madeFor: "", dropped: 0 };
let columnsOnShow = 0;

/**
 * @param {View} view
 * @param {{label: string, columns: Column[], standing: (player: Player) => Markup}} content
 * @returns {Markup}
 */
export function chart(view, { label, columns, standing }) {
  const shown = columns.slice(fit.dropped, columns.length - (table.draft.turnedBack ?? 0));
  columnsOnShow = shown.length;
  const players = dealtIn(view);
  const isCrowded = players.length > ROWS_WITH_A_HEADING;
  const headings = shown.map(({ heading }) => h("th.label", { scope: "col" }, heading));
  const needsNoHeadings = isCrowded && shown.length === view.round;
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
      h("td.standing", null, standing(player)),
      shown.map(({ heading, cell }) => h("td", { key: heading }, cell(player))),
    );
  }
  return h(
    "div.board",
    { key: label, "data-crowded": isCrowded, tabindex: 0, role: "group", "aria-label": label },
    h(
      "table",
      null,
      h(
        needsNoHeadings ? "thead.unseen" : "thead",
        null,
        h("tr", null, h("td", { colspan: 2 }), headings),
      ),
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
    table.draft.turnedBack,
    table.draft.page,
    document.querySelector("header")?.offsetHeight, // which a question for the host changes
    innerWidth,
    innerHeight,
    lang,
  ].join();
  if (fit.madeFor === madeFor && room.style.fontSize) return;
  fit = { madeFor, dropped: 0 };
  room.style.fontSize = "1rem";
  redraw();
  while (!squeeze(room) && columnsOnShow > 1) {
    fit.dropped++;
    redraw();
  }
}

document.addEventListener("drawn", makeItFit);
addEventListener("resize", redraw);
