// The two pages of a season: the league table, and who catches whom.

import { character } from "../../shared/art/portraits.js";
import { t } from "../../shared/text/text.js";
import { ems } from "../../shared/text/width.js";
import { h } from "../../shared/ui/dom.js";
import { fitted } from "../../shared/ui/names.js";
import { member } from "./report.js";

/** @import {Markup} from "../../shared/types.js" */
/** @import {Catch, SeasonRow} from "../../shared/wire.js" */

const ROLES = /** @type {const} */ (["civilian", "spy", "white"]);
export const ROWS_PER_PAGE = 12;
const SHORTEST_HOT_STREAK = 3;

/** @type {(rows: SeasonRow[], all: SeasonRow[]) => Markup} `rows` are one page of `all`. */
export function leagueTable(rows, all) {
  const roles = ROLES.filter((role) => all.some((row) => row.games_as[role]));
  const headings = [
    t("club.games"),
    ...roles.map((role) => t(`club.wins_as.${role}`)),
    t("club.streak"),
    t("club.best_streak"),
    t("club.points"),
  ];
  /** @param {string} text */
  const unseenHeading = (text) => h("th", { scope: "col" }, h("span.unseen", null, text));
  /** @param {SeasonRow} row */
  const line = (row) =>
    h(
      "tr",
      { key: row.member, "data-place": row.points > 0 && row.place },
      h("td.place", null, h("b", null, row.place)),
      h("th", { scope: "row" }, nameAndFace(row)),
      h("td", null, row.games),
      roles.map((role) => h("td", null, winsOutOf(row.wins_as[role], row.games_as[role]))),
      h("td", null, h("b", { "data-hot": row.streak >= SHORTEST_HOT_STREAK }, row.streak)),
      h("td", null, row.best_streak),
      h("td.total", null, row.points),
    );
  return h(
    "table.league",
    { style: { "--rows": Math.min(all.length, ROWS_PER_PAGE) } },
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        [t("club.place"), t("name")].map(unseenHeading),
        headings.map((heading) => h("th", { scope: "col" }, heading)),
      ),
    ),
    h("tbody", null, rows.map(line)),
  );
}

/** @param {SeasonRow} row */
function nameAndFace({ member: id, place, points }) {
  const who = member(id);
  const face = character(who, place === 1 && points ? "winning" : "idle");
  return h("div.row", null, face, h("span.who", null, fitted(who.name)));
}

/** @type {(wins?: number, games?: number) => Markup} */
const winsOutOf = (wins = 0, games = 0) =>
  games ? [wins, h("small", null, `/${games}`)] : h("small", null, "–");

/** @param {Catch[]} catches */
export function catchCards(catches) {
  /** @param {Catch} each */
  function card({ by, caught, count }) {
    const [catcher, other] = [member(by), member(caught)];
    const line = t("club.caught", { name: catcher.name, other: other.name });
    return h(
      "li.paper",
      { key: `${by} ${caught}` },
      character(catcher, "winning"),
      h("p", { style: { "--ems": ems(line) } }, line),
      h("b.stamp", null, t("club.times", { n: count })),
      character(other, "unmasked"),
    );
  }
  return h("ol.catches", null, catches.map(card));
}
