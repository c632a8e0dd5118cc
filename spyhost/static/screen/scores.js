// The evening so far, and the podium that ends a match.

import { resetAction } from "../controls/settings.js";
import { h } from "../shared/dom.js";
import { sheet } from "../shared/overlays.js";
import { button, fitted, nameTag } from "../shared/parts.js";
import { character } from "../shared/portraits.js";
import { namesOf } from "../shared/sentences.js";
import { player, seated, table } from "../shared/table.js";
import { about, t } from "../shared/text.js";
import { awardText } from "../shared/ways.js";
import { barsFor } from "./blocks.js";

/** @import {Markup} from "../shared/types.js" */
/** @import {Evening, Place, Player, View} from "../shared/wire.js" */

const MOST_FACES = 5;
const STEP_EMS = 42;

/** @type {(key: string, label: Markup, value: number, most: number) => Markup} */
const bar = (key, label, value, most) =>
  h("li.tag", { key, style: { "--share": value / most || 0 } }, label, h("b", null, value));

/** @param {View} view */
export function evening(view) {
  const ranked = seated().sort((a, b) => (b.score ?? 0) - (a.score ?? 0));
  const scores = ranked.map((each) =>
    bar(
      each.id,
      [nameTag(each, false), each.gained && h("span.gained", null, `+${each.gained}`)],
      each.score ?? 0,
      ranked[0].score ?? 0,
    ),
  );
  return h(
    "div.evening",
    null,
    barsFor(t("scores"), scores),
    h(
      "section.stack",
      null,
      leaders(ranked),
      view.evening && !view.match && record(view.evening),
      h("p.hint", null, t(view.match ? "match_rules" : "points_hint")),
      view.you.host && button(resetAction()),
    ),
  );
}

/** @param {Player[]} ranked */
function leaders(ranked) {
  const first = ranked.filter(({ score }) => score && score === ranked[0].score);
  const faces = first.slice(0, MOST_FACES).map((each) => character(each, "winning"));
  const line =
    first.length > 1
      ? t("lead_is_shared", { n: first.length })
      : first.map((each) => about("leads", each));
  return (
    first.length > 0 && h("div.leaders", null, h("div.faces", null, faces), h("h2", null, line))
  );
}

/** @param {Evening} evening */
function record({ wins, median_seconds: seconds }) {
  const most = Math.max(...Object.values(wins));
  const sides = Object.entries(wins).map(([side, won]) =>
    bar(side, h("span.who", null, t(`side.${side}`)), won, most),
  );
  return [
    h("h2.label", null, t("wins_by_side")),
    h("ul.totals", { "data-many": true }, sides),
    h("p.hint", null, t("median_length", { n: Math.max(1, Math.round(seconds / 60)) })),
  ];
}

export const openScores = () =>
  sheet(
    () => t("evening"),
    () => table.view && evening(table.view),
  );

/** @param {View} view */
export function podium({ match }) {
  const { podium: places = [], awards = [] } = match ?? {};
  // As on any podium: the winner in the middle.
  const steps = [2, 1, 3].map((place) => step(places.filter((each) => each.place === place)));
  const prizes = awards
    .map(awardText)
    .map(({ title, names, reason }) =>
      h(
        "li.paper.say",
        null,
        h("b.label", null, title),
        h("b", null, names),
        h("small", null, reason),
      ),
    );
  return [h("ol.podium", null, steps), prizes.length > 0 && h("ul.awards", null, prizes)];
}

/** @param {Place[]} sharing */
function step(sharing) {
  if (!sharing.length) return null;
  const [{ place, score }] = sharing;
  const players = sharing.map((each) => player(each.player));
  const names =
    players.length === 1 ? fitted(players[0].name) : h("b", null, namesOf(players, STEP_EMS));
  return h(
    "li",
    { "data-place": place },
    h(
      "div.badges",
      { "data-many": players.length > 3 },
      players.map((each) => character(each, place === 1 ? "winning" : "arriving")),
    ),
    names,
    h("p.step", null, h("b", null, place), t("points", { n: score })),
  );
}
