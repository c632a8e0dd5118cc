// Paper slips. The words are in the page for the printer only: the style sheet hides them on screen.

import { askAsHost } from "../controls/key.js";
import { h, mount, painters, redraw, render } from "../shared/dom.js";
import { button, dealLine, languageSwitch, select } from "../shared/parts.js";
import { loadText, t } from "../shared/text.js";
import { envelopePage, ruleSheet } from "./sheets.js";

const query = new URLSearchParams(location.search);
const order = { table: query.get("table") ?? "", players: 6, spies: 1, white: false, games: 5 };
const page = mount("main");
const paper = mount("div", { className: "for-paper" });
let dealt = null; // the envelopes, and the order that they were dealt for
let refusal = null;

const range = (from, to) =>
  Array.from({ length: to - from + 1 }, (_, index) => [from + index, `${from + index}`]);

function choice(name, label, options) {
  return select(t(label), options, order[name], (value) => {
    order[name] = value;
    dealt = refusal = null;
    redraw();
  });
}

async function deal() {
  const asked = { ...order };
  const answer = await askAsHost("slips", JSON.stringify(asked));
  refusal = answer.code && (answer.problem ? `problem.${answer.problem}` : `error.${answer.code}`);
  dealt = answer.envelopes && { ...asked, envelopes: answer.envelopes };
  redraw();
}

function paint() {
  render(page, [
    h("h1", null, t("slips_title")),
    h("p", null, t("slips_intro")),
    h(
      "div.paper.stack",
      null,
      h(
        "div.columns",
        null,
        choice("players", "how_many", range(3, 12)),
        choice("games", "how_many_games", range(1, 20)),
        choice("spies", "setting.spies", range(0, 5)),
        choice("white", "setting.white", [
          [false, t("no")],
          [true, t("yes")],
        ]),
      ),
      h(
        "p",
        { role: "status" },
        h("b", null, refusal ? t(refusal) : dealt && t("slips_ready", { n: dealt.games })),
      ),
      dealt && h("p", null, t("preview_warning")),
      button(
        dealt ? { label: t("print"), run: () => print() } : { label: t("deal_slips"), run: deal },
        ".primary",
      ),
    ),
    languageSwitch((language) => loadText(null, language)),
  ]);
  const cast = dealt && dealLine({ players: Array(dealt.players).fill({}), setup: dealt });
  render(
    paper,
    dealt && [
      ruleSheet(dealt, cast),
      dealt.envelopes.map((envelope, index) => envelopePage(envelope, index + 1, cast)),
    ],
  );
}

await loadText("print", query.get("lang"));
painters.add(paint);
paint();
