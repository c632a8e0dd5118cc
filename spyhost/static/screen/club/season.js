// The season, over the whole screen.

import { urgentNews } from "../../controls/prompts.js";
import { table, whileSame } from "../../shared/table.js";
import { t } from "../../shared/text/text.js";
import { button } from "../../shared/ui/buttons.js";
import { h, redraw } from "../../shared/ui/dom.js";
import { sheet } from "../../shared/ui/overlays.js";
import { catchCards, leagueTable, ROWS_PER_PAGE } from "./league.js";
import { openMembers } from "./members.js";
import { club, dayOf, fetchReport } from "./report.js";
import { resultsAction } from "./results.js";

/** @import {Action, Markup} from "../../shared/types.js" */
/** @import {ClubReport} from "../../shared/wire.js" */
/** @typedef {{season: number, tab: keyof typeof PER_PAGE, page: number}} Shown */

const PER_PAGE = { table: ROWS_PER_PAGE, catches: 8 };

/** @type {Shown} */
const shown = { season: 0, tab: "table", page: 0 };

/** @param {Partial<Shown>} changes */
function show(changes) {
  Object.assign(shown, changes);
  redraw();
}

/** @returns {Action} */
export const seasonAction = () => ({ label: t("club.season"), run: openSeason });

/** It closes at a deal, which a phone or autoplay may make. */
async function openSeason() {
  if (!(await fetchReport())) return;
  Object.assign(shown, { tab: "table", page: 0 });
  const isSameGame = whileSame((view) => view.game);
  sheet(
    () => t("club.season_n", { n: club.report?.season ?? 1 }),
    () => table.view?.you.host && isSameGame() && club.report && season(club.report),
    urgentNews,
  );
}

/** @param {ClubReport} report */
function season(report) {
  if (shown.season !== report.season) Object.assign(shown, { season: report.season, page: 0 });
  const size = PER_PAGE[shown.tab];
  const pages = Math.ceil(report[shown.tab].length / size);
  const page = Math.max(0, Math.min(shown.page, pages - 1));
  const range = [page * size, (page + 1) * size];
  const body =
    shown.tab === "table"
      ? leagueTable(report.table.slice(...range), report.table)
      : catchCards(report.catches.slice(...range));
  return h(
    "section.season",
    null,
    h("div.bar", null, h("p", null, summary(report)), otherSeasons(report)),
    h(
      "div.season-page",
      { key: `${report.season} ${shown.tab} ${page}` },
      pages ? body : h("p.subtitle", null, t(`club.no_${shown.tab}`)),
    ),
    h("div.bar", null, h("p.hint", null, t(`club.${shown.tab}_hint`)), pager(page, pages)),
    h(
      "div.bar",
      null,
      h("div.season-tabs", null, tab("table"), tab("catches")),
      button(resultsAction()),
      button({ label: t("club.manage"), run: openMembers }),
    ),
  );
}

/** @param {ClubReport} report */
function summary({ seasons, season: number }) {
  const { evenings, games, first_game: first, last_game: last } = seasons[number - 1];
  if (!first || !last) return null;
  const days = [...new Set([dayOf(first), dayOf(last)])].join(" – ");
  const counts = [t("club.n_evenings", { n: evenings }), t("club.n_games", { n: games })];
  return [...counts, days].join(" · ");
}

/** @param {ClubReport} report */
function otherSeasons({ seasons, season: number }) {
  /** @type {(label: string, to: number) => Markup} */
  const link = (label, to) =>
    button({ label, run: seasons[to - 1] && (() => fetchReport(to)) }, ".link");
  return (
    seasons.length > 1 && [link(t("club.earlier"), number - 1), link(t("club.later"), number + 1)]
  );
}

/** @param {Shown["tab"]} name */
function tab(name) {
  const props = { "aria-pressed": shown.tab === name, onclick: () => show({ tab: name, page: 0 }) };
  return h("button", props, t(`club.${name}`));
}

/** @type {(page: number, pages: number) => Markup} It goes round, so the last page is one press back. */
function pager(page, pages) {
  /** @type {(label: string, sign: string, by: number) => Markup} */
  const arrow = (label, sign, by) =>
    h(
      "button.round",
      { "aria-label": label, onclick: () => show({ page: (page + by + pages) % pages }) },
      sign,
    );
  return (
    pages > 1 && [
      arrow(t("club.previous_page"), "‹", -1),
      h("b.page-number", null, t("page_of", { n: page + 1, pages })),
      arrow(t("club.next_page"), "›", 1),
    ]
  );
}
