// The report of a lesson as a document, which is the same on the screen, on paper and in a file.

import { dateOf, dotted } from "../../shared/recap/wording.js";
import { t } from "../../shared/text/text.js";
import { h } from "../../shared/ui/dom.js";

/** @import {Markup, Tag} from "../../shared/types.js" */
/** @import {LessonReport, PupilsGame, ReportedPupil, ReportedWord} from "../../shared/wire.js" */

/** @param {string} text What somebody typed may run the other way. */
const typed = (text) => h("bdi", null, text);

/** @type {(text: string, kind?: string) => Markup} */
const heading = (text, kind = "") => h(`th${kind}`, { scope: "col" }, text);

/**
 * The words come first, since a class may be watching.
 * @type {(report: LessonReport, className?: string) => Tag}
 */
export function reportSheet(report, className) {
  const { at, games, games_dropped: dropped, pupils, words } = report;
  const size = [t("recap.games", { n: games }), t("report.n_pupils", { n: pupils.length })];
  return h(
    "article.report-sheet",
    null,
    h("h1", null, t("report.title")),
    h(
      "p",
      null,
      h(
        "b",
        null,
        className && [typed(className), " · "],
        dotted(at !== null && dateOf({ at }), ...size),
      ),
    ),
    h("p.aside", null, t("report.counting")),
    dropped > 0 && h("p", null, t("report.dropped", { n: dropped })),
    h("h2", null, t("report.words")),
    wordTable(words),
    unplayedWords(report),
    h("h2", null, t("report.pupils")),
    pupilTable(pupils),
  );
}

/** @param {ReportedWord[]} words */
function wordTable(words) {
  const hasMeanings = words.some((each) => each.meaning || each.looked_up);
  const headings = [
    heading(t("report.word")),
    hasMeanings && heading(t("report.meaning")),
    heading(t("report.played"), ".count"),
    hasMeanings && heading(t("report.looked_up"), ".count"),
  ];
  const rows = words.map(({ word, meaning, played, looked_up }) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, typed(word)),
      hasMeanings && h("td", null, typed(meaning)),
      h("td.count", null, played),
      hasMeanings && h("td.count", null, looked_up),
    ),
  );
  return h("table.played", null, h("thead", null, h("tr", null, headings)), h("tbody", null, rows));
}

/** @param {LessonReport} report */
function unplayedWords({ unplayed, more_unplayed: more }) {
  if (unplayed?.length === 0) return null;
  const items = unplayed?.map(({ word, meaning }) =>
    h("li", null, h("b", null, typed(word)), meaning && [" – ", typed(meaning)]),
  );
  return [
    h("h2", null, t("report.unplayed")),
    items ? h("ul.unplayed", null, items) : h("p", null, t("report.unplayed_later")),
    more > 0 && h("p", null, t("report.more_unplayed", { n: more })),
  ];
}

/** @param {ReportedPupil[]} pupils */
function pupilTable(pupils) {
  const headings = [
    heading(t("report.pupil")),
    heading(t("report.game"), ".count"),
    heading(t("report.word")),
    heading(t("report.clues")),
  ];
  return h("table.by-pupil", null, h("thead", null, h("tr", null, headings)), pupils.map(rowsOf));
}

/** @param {ReportedPupil} pupil */
function rowsOf({ full_name, games, points, wins }) {
  const won = wins > 0 && t("recap.wins", { n: wins });
  const total = dotted(t("recap.games", { n: games.length }), won, t("points", { n: points }));
  const name = h(
    "th",
    { scope: "rowgroup", rowspan: games.length || 1 },
    typed(full_name),
    games.length > 0 && h("p.aside", null, total),
  );
  const [first = h("td.aside", { colspan: 3 }, t("report.no_games")), ...rest] = games.map(cellsOf);
  const rows = [[name, first], ...rest].map((cells) => h("tr", null, cells));
  return h("tbody", null, rows);
}

/** @type {(game: PupilsGame) => Markup} */
function cellsOf({ game, role, word, clues, looked_up }) {
  const note = dotted(role === "spy" && t("role.spy"), !!word && looked_up && t("report.turned"));
  const held = word ? typed(word) : h("span.aside", null, t("report.no_word"));
  return [
    h("td.count", null, game),
    h("td", null, held, note && [" ", h("span.aside", null, `(${note})`)]),
    h(
      "td",
      null,
      clues.map((clue, index) => [index > 0 && " · ", typed(clue)]),
    ),
  ];
}
