// The scores so far, and how often each side has won.

import { resetScoresAction } from "../../../controls/actions.js";
import { character } from "../../../shared/art/portraits.js";
import { table } from "../../../shared/table.js";
import { namesOf } from "../../../shared/text/player-sentences.js";
import { about, t } from "../../../shared/text/text.js";
import { button } from "../../../shared/ui/buttons.js";
import { h } from "../../../shared/ui/dom.js";
import { fitted } from "../../../shared/ui/names.js";
import { sheet } from "../../../shared/ui/overlays.js";
import { bars } from "../../parts/blocks.js";

/** @import {Markup} from "../../../shared/types.js" */
/** @import {Evening, Player, View} from "../../../shared/wire.js" */

/** @type {(key: string, label: Markup, value: number, most: number) => Markup} */
const bar = (key, label, value, most) =>
  h("li.tag", { key, style: { "--share": value / most || 0 } }, label, h("b", null, value));

/** Whoever has left is listed until the next deal or the lobby, since they may have won. */
const ranking = () =>
  [...(table.view?.players ?? [])].sort((a, b) => (b.score ?? 0) - (a.score ?? 0));

function scoreBars() {
  const ranked = ranking();
  const most = ranked[0]?.score ?? 0;
  /** @param {Player} each */
  function playerBar(each) {
    const score = each.score ?? 0;
    const gained = each.gained && h("span.gained", null, `+${each.gained}`);
    const face = character(each, score && score === most ? "winning" : "idle");
    const gone = each.removed && h("small.left-note", null, t("left_the_table"));
    return bar(each.id, [face, h("span.who", null, fitted(each.name)), gone, gained], score, most);
  }
  return h("div.score-bars", null, bars(t("scores"), ranked.map(playerBar)));
}

export function leaderLine() {
  const ranked = ranking();
  const first = ranked.filter(({ score }) => score && score === ranked[0].score);
  if (first.length === 2) return t("two_lead", { names: namesOf(first, Infinity) });
  if (first.length > 2) return t("lead_is_shared", { n: first.length });
  return first[0] ? about("leads", first[0]) : scoresTitle();
}

const scoresTitle = () => t(table.view?.match ? "standings" : "evening");

/** @param {View} view */
function scoreSheet({ evening, match, you }) {
  const notes = [
    evening && winsBySide(evening),
    h("p.hint", null, t(match ? "match_rules" : "points_hint")),
    match && h("p.hint", null, t("points_kept_apart")),
    you.host && button(resetScoresAction()),
  ];
  return h("div.centred-row.score-sheet", null, scoreBars(), h("section.stack", null, notes));
}

/** @param {Evening} evening */
function winsBySide({ wins, median_seconds: seconds }) {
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

export const openScores = () => sheet(scoresTitle, () => table.view && scoreSheet(table.view));
