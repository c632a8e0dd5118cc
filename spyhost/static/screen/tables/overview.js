// All tables: each one's code, its names, and how far its game has got.

import { namesOf } from "../../shared/text/player-sentences.js";
import { shortened } from "../../shared/text/shorten.js";
import { t } from "../../shared/text/text.js";
import { h, redraw } from "../../shared/ui/dom.js";
import { party } from "../connection.js";
import { qrCode } from "../joining/codes.js";
import { withoutScheme } from "../joining/help.js";
import { addTableAction, showTableAction } from "./actions.js";
import { dealAllAction } from "./groups.js";
import { summaries } from "./summaries.js";

/** @import {Markup} from "../../shared/types.js" */
/** @import {TableSummary, View} from "../../shared/wire.js" */
/** @import {Content} from "../types.js" */
/** @typedef {{size: "large"|"tall"|"medium"|"small", name: number, names: number}} Card The room for names is in ems. */

const PER_PAGE = 12;
let pageNumber = 0;

/** @type {(tables: number) => Card} */
function cardFor(tables) {
  const isWide = innerWidth / innerHeight >= 1.7;
  if (tables <= 4) return { size: "large", name: 7, names: 60 };
  if (tables <= 6) return { size: "tall", name: isWide ? 13 : 9, names: isWide ? 90 : 60 };
  if (tables <= 9) return { size: "medium", name: isWide ? 13 : 9, names: isWide ? 74 : 44 };
  return { size: "small", name: isWide ? 9 : 5, names: isWide ? 40 : 16 };
}

/** @type {(view: View) => Content} */
export function overview(view) {
  const pages = Math.ceil(summaries.tables.length / PER_PAGE) || 1;
  const first = (pageNumber % pages) * PER_PAGE;
  const turnPage = {
    label: t("page_of", { n: (pageNumber % pages) + 1, pages }),
    run() {
      pageNumber++;
      redraw();
    },
  };
  const dealAll = summaries.tables.length > 1 && dealAllAction();
  const missing = dealAll && summaries.pairsMissing;
  const card = cardFor(summaries.tables.length);
  const onPage = summaries.tables.slice(first, first + PER_PAGE);
  const cards = onPage.map((each) => tableCard(each, card));
  const sizes = { "data-many": card.size !== "large", "data-size": card.size };
  return {
    body: [h("h1.unseen.say", null, t("all_tables")), h("div.tables", sizes, cards)],
    status: missing
      ? h("small.problem", null, t("pairs_missing", { n: missing }))
      : h("small", null, withoutScheme(party.network?.base ?? "")),
    others: [pages > 1 ? turnPage : addTableAction(), dealAll && showTableAction(view.table)],
    action: dealAll || showTableAction(view.table),
  };
}

/** @type {(summary: TableSummary, card: Card) => Markup} */
function tableCard(summary, card) {
  const { code, players, promoted, locked, room: free } = summary;
  const { label, run } = showTableAction(code);
  // Whoever has the controls comes first, so that they are always named.
  const people = [...players]
    .sort(([one], [other]) => Number(other === promoted) - Number(one === promoted))
    .map(([id, name]) => ({ name: marked(shortened(name, card.name), id === promoted) }));
  const count = `${players.length}/${players.length + free}`;
  return h(
    "button.paper",
    { key: code, title: label, onclick: run },
    qrCode(code, locked),
    h("span.centred-row.heading", null, h("b", null, code), h("span", null, count)),
    progressOf(summary),
    h("span.names", null, namesOf(people, card.names)),
  );
}

/** @type {(name: string, hasControls: boolean) => string} */
const marked = (name, hasControls) => (hasControls ? t("run_by", { name }) : name);

/** @param {TableSummary} summary */
function progressOf({ phase, round, winner, imposter, interrupted }) {
  if (interrupted) return h("span.result", null, t("restart.table_interrupted"));
  const result = imposter && winner === "white" ? "imposter_won" : `won.${winner}`;
  if (winner) return h("span.result", null, t(result));
  return h("span.label", null, t(`phase.${phase}`), round > 0 && ` · ${round}`);
}
