// Paper slips. The words are in the page only for the printer: they are hidden on screen.

import { askAsHost } from "../controls/key.js";
import { limits, numbers, SPY_COUNTS } from "../controls/limits.js";
import { h, mount, painters, redraw, render } from "../shared/ui/dom.js";
import { keepForReload } from "../shared/storage.js";
import { confirm } from "../shared/ui/overlays.js";
import { button } from "../shared/ui/buttons.js";
import { languageSwitch, select } from "../shared/ui/forms.js";
import { loadText, t } from "../shared/text/text.js";
import { envelopePages, ruleSheet } from "./sheets.js";

/** @import {Failure} from "../shared/types.js" */
/** @import {Envelope, HeadCount, Slips, SlipsAdvice, SlipsOrder} from "../shared/wire.js" */
/** @typedef {{order: SlipsOrder, envelopes: Envelope[]}} Dealt */

const query = new URLSearchParams(location.search);
const page = mount("main");
const paper = mount("div", "for-paper");
/** @type {Dealt|undefined} Their pairs are used up, so they outlast a reload and a changed form. */
let dealt = history.state?.dealt;
/** @type {SlipsOrder} */
let order = dealt?.order ?? {
  table: query.get("table") ?? "",
  players: 6,
  spies: 1,
  white: false,
  games: 5,
};
/** @type {HeadCount[]} What the table's settings deal to each number of players. */
let advice = [];
/** @type {string|null} The key of a sentence. */
let refusal = null;
let dealing = false;

/** @param {Partial<SlipsOrder>} changes */
function change(changes) {
  order = { ...order, ...changes };
  refusal = null;
  redraw();
}

/** @param {number} players */
function choosePlayers(players) {
  const { spies, white } = advice[players - limits.min_players] ?? order;
  change({ players, spies, white });
}

async function askForAdvice() {
  /** @type {(SlipsAdvice & {type: "ok"})|Failure} */
  const reply = await askAsHost(`slips?${new URLSearchParams({ table: order.table })}`);
  if (reply.type === "error") {
    refusal = `error.${reply.code}`;
    return;
  }
  advice = reply.deals;
  if (!dealt) choosePlayers(reply.players < limits.min_players ? order.players : reply.players);
}

async function deal() {
  if (dealt && !(await confirm(t("deal_slips"), () => t("deal_again_question")))) return;
  const asked = order;
  dealing = true;
  redraw();
  /** @type {(Slips & {type: "ok"})|Failure} */
  const reply = await askAsHost("slips", JSON.stringify(asked));
  dealing = false;
  if (reply.type === "ok") {
    dealt = { order: asked, envelopes: reply.envelopes };
    keepForReload({ dealt });
    refusal = null;
  } else refusal = reply.problem ? `problem.${reply.problem}` : `error.${reply.code}`;
  redraw();
}

/** @param {string} language */
function chooseLanguage(language) {
  query.set("lang", language);
  history.replaceState(history.state, "", `?${query}`);
  loadText(null, language);
}

function orderForm() {
  /** @type {[boolean, string][]} */
  const noOrYes = [
    [false, t("no")],
    [true, t("yes")],
  ];
  const playerCounts = numbers(limits.min_players, limits.max_players);
  const gameCounts = numbers(1, limits.max_envelopes);
  return h(
    "div.columns",
    null,
    select(t("how_many"), playerCounts, order.players, choosePlayers),
    select(t("how_many_games"), gameCounts, order.games, (games) => change({ games })),
    select(t("setting.spies"), SPY_COUNTS, order.spies, (spies) => change({ spies })),
    select(t("setting.white"), noOrYes, order.white, (white) => change({ white })),
  );
}

function paint() {
  const status = refusal ? t(refusal) : dealt && t("slips_ready", { n: dealt.order.games });
  const isAsOrdered = JSON.stringify(dealt?.order) === JSON.stringify(order);
  const dealAction = { label: t("deal_slips"), run: dealing ? undefined : deal };
  render(page, [
    h("h1", null, t("slips_title")),
    h("p", null, t("slips_intro")),
    h(
      "div.paper.stack",
      null,
      orderForm(),
      h("p", { role: "status" }, h("b", null, status)),
      dealt && h("p", null, t("preview_warning")),
      dealt &&
        button({ label: t("print"), run: () => print() }, isAsOrdered ? ".primary" : "", "print"),
      button(dealAction, isAsOrdered ? "" : ".primary"),
    ),
    languageSwitch(chooseLanguage),
  ]);
  render(paper, dealt && printed(dealt));
}

/** @param {Dealt} dealt */
const printed = ({ order, envelopes }) => [
  ruleSheet(order),
  envelopes.map((envelope, index) => envelopePages(envelope, index + 1, order)),
];

loadText("print", query.get("lang")).then(async () => {
  await askForAdvice();
  painters.add(paint);
  redraw();
});
