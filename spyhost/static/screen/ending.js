// The end of a game, and the evening so far.

import { gameActions, nextAction } from "../controls/actions.js";
import { resetAction } from "../controls/settings.js";
import { h } from "../shared/dom.js";
import { sheet } from "../shared/overlays.js";
import { badge, button, fitted, nameTag } from "../shared/parts.js";
import { dealLine, ems, sharedCluesLine, shortened, wordsDealt } from "../shared/sentences.js";
import { draft, player, seated, table } from "../shared/table.js";
import { t } from "../shared/text.js";
import { barsFor, tiles } from "./blocks.js";
import { board, turnTheBoardAction } from "./board.js";

/** @import {Markup, Scene} from "../shared/types.js" */
/** @import {Evening, Result, View} from "../shared/wire.js" */

const ROUNDS_SHOWN = 14;
const ROUNDS_WITH_DETAIL = 5;
const NAME_EMS = 7;
const GUESS_EMS = 16;

/**
 * Two pages: the game, then the scores. One press too many thus never deals the words away.
 * @type {(view: View) => Scene}
 */
export function over(view) {
  const next = h(view.problem ? "p.problem" : "p", null, dealLine(view));
  if (table.draft.scores) {
    const back = { label: t("back"), run: () => draft({ scores: false }) };
    return {
      body: [h("h1.say", null, t("evening")), evening(view)],
      status: h("small", null, next),
      others: [back, ...gameActions(view)],
    };
  }
  const pair = wordsDealt(view).map(({ label, word }) =>
    h("div.paper", null, h("p.label", null, label), fitted(word)),
  );
  const dealt = view.players.filter((each) => each.role);
  const roles = dealt.map((each) =>
    h(
      "li.tag",
      { key: each.id, "data-awaited": each.role !== "civilian" },
      nameTag(each, t(`role.${each.role}`)),
    ),
  );
  const winner = h("h1.winner.say", null, t(`winner.${view.winner}`));
  return {
    body: view.board
      ? [h("div.recap", null, winner, pair), board(view)]
      : [winner, h("div.row.words", null, pair), tiles(roles), rounds(view.history ?? [])],
    status: h("small", null, h("p.shared-clues", null, sharedCluesLine(view)), next),
    others: [view.board && turnTheBoardAction(view), view.you.host && nextAction(view)],
    action: { label: t("scores"), run: () => draft({ scores: true }) },
  };
}

/** @param {Result[]} history */
function rounds(history) {
  // A run-off is told with the result that ended its round.
  const tied = history.filter(({ kind }) => kind === "tie").map(({ round }) => round);
  const told = history.filter(({ kind }) => kind !== "tie").slice(-ROUNDS_SHOWN);
  const roomy = told.length <= ROUNDS_WITH_DETAIL;
  /** @param {Result} result */
  function entry(result) {
    const outs = result.outs.map(player);
    const round = result.round || 1;
    const guess = result.kind === "guessed" && shortened(result.guess, GUESS_EMS);
    const detail = guess ? t("guessed", { guess }) : tied.includes(result.round) && t("after_tie");
    const outcome =
      outs.length > 1
        ? t(result.kind === "removed" ? "left_together" : "out_together", { n: outs.length })
        : t(outs.length ? `role.${outs[0].role}` : "nobody");
    const who = outs.length === 1 && outs[0];
    const named = roomy && who && ems(who.name) <= NAME_EMS;
    return h(
      "li",
      { title: [...outs.map(({ name }) => name), detail].filter(Boolean).join(t("comma")) },
      h("b.label", null, roomy ? t("round", { n: round }) : round),
      h(
        "span.outcome",
        null,
        who && [badge(who), h(named ? "bdi" : "span.unseen", null, who.name)],
        !who && result.kind !== "removed" && outs.map(badge),
        !named && outcome,
      ),
      named && h("small", null, outcome),
      (roomy || guess) && detail && h("small", null, detail),
    );
  }
  return h(
    "ol.rounds",
    { "aria-label": t("round_by_round"), "data-roomy": roomy },
    told.map(entry),
  );
}

/** @type {(key: string, label: Markup, value: number, most: number) => Markup} */
const bar = (key, label, value, most) =>
  h("li.tag", { key, style: { "--share": value / most || 0 } }, label, h("b", null, value));

/** @param {View} view */
function evening(view) {
  const ranked = seated().sort((a, b) => (b.score ?? 0) - (a.score ?? 0));
  const scores = ranked.map((each) =>
    bar(each.id, nameTag(each, false), each.score ?? 0, ranked[0].score ?? 0),
  );
  return h(
    "div.evening",
    null,
    barsFor(t("scores"), scores),
    h(
      "section.stack",
      null,
      view.evening && record(view.evening),
      h("p.hint", null, t("points_hint")),
      view.you.host && button(resetAction()),
    ),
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
    h("h2.label", null, t("median_length")),
    h("p.length", null, `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`),
  ];
}

export const openScores = () =>
  sheet(
    () => t("evening"),
    () => table.view && evening(table.view),
  );
