// The evening so far, and the podium that ends a match.

import { resetAction } from "../../../controls/settings.js";
import { h } from "../../../shared/ui/dom.js";
import { sheet } from "../../../shared/ui/overlays.js";
import { button } from "../../../shared/ui/buttons.js";
import { fitted } from "../../../shared/ui/names.js";
import { character } from "../../../shared/art/portraits.js";
import { namesOf } from "../../../shared/text/player-sentences.js";
import { player, table } from "../../../shared/table.js";
import { about, t } from "../../../shared/text/text.js";
import { awardText } from "../../../shared/text/variant-sentences.js";
import { barsFor } from "../../parts/blocks.js";

/** @import {Markup} from "../../../shared/types.js" */
/** @import {Evening, Place, Player, View} from "../../../shared/wire.js" */

const STEP_EMS = 42;

/** @type {(key: string, label: Markup, value: number, most: number) => Markup} */
const bar = (key, label, value, most) =>
  h("li.tag", { key, style: { "--share": value / most || 0 } }, label, h("b", null, value));

/** Whoever has left a game is listed until it is put away, since they may have won it. */
const ranking = () =>
  [...(table.view?.players ?? [])].sort((a, b) => (b.score ?? 0) - (a.score ?? 0));

/** The scores as a race. */
export function race() {
  const ranked = ranking();
  const most = ranked[0]?.score ?? 0;
  /** @param {Player} each */
  function runner(each) {
    const score = each.score ?? 0;
    const gained = each.gained && h("span.gained", null, `+${each.gained}`);
    const face = character(each, score && score === most ? "winning" : "idle");
    const gone = each.removed && h("small.gone", null, t("left_the_table"));
    return bar(each.id, [face, h("span.who", null, fitted(each.name)), gone, gained], score, most);
  }
  return h("div.race", null, barsFor(t("scores"), ranked.map(runner)));
}

export function leaderLine() {
  const ranked = ranking();
  const first = ranked.filter(({ score }) => score && score === ranked[0].score);
  return first.length > 1
    ? t("lead_is_shared", { n: first.length })
    : first[0]
      ? about("leads", first[0])
      : scoresTitle();
}

const scoresTitle = () => t(table.view?.match ? "standings" : "evening");

/** @param {View} view */
const evening = (view) =>
  h(
    "div.evening",
    null,
    race(),
    h(
      "section.stack",
      null,
      view.evening && record(view.evening),
      h("p.hint", null, t(view.match ? "match_rules" : "points_hint")),
      view.match && h("p.hint", null, t("points_kept_apart")),
      view.you.host && button(resetAction()),
    ),
  );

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

export const openScores = () => sheet(scoresTitle, () => table.view && evening(table.view));

/** @param {View} view */
export function podium({ match }) {
  const { podium: places = [], awards = [] } = match ?? {};
  // As on any podium: the winner in the middle.
  const steps = [2, 1, 3].map((place) => step(places.filter((each) => each.place === place)));
  /** @param {import("../../../shared/wire.js").Award} award */
  function prize(award) {
    const { title, names, reason } = awardText(award);
    const face = character(
      player(award.players[0]),
      award.kind === "scapegoat" ? "cleared" : "arriving",
    );
    const text = [h("b.label", null, title), h("b", null, names), h("small", null, reason)];
    return h("li.paper", null, face, h("p.say", null, text));
  }
  const prizes = awards.map(prize);
  return [h("ol.podium", null, steps), prizes.length > 0 && h("ul.awards", null, prizes)];
}

/** @param {Place[]} sharing */
function step(sharing) {
  if (!sharing.length) return h("li", { "aria-hidden": true });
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
