// The end of a game, and the evening so far.

import { gameActions, nextAction } from "../controls/actions.js";
import { resetAction } from "../controls/settings.js";
import { h } from "../shared/dom.js";
import { sheet } from "../shared/overlays.js";
import { badge, button, fitted, nameTag } from "../shared/parts.js";
import { draft, player, seated, table } from "../shared/table.js";
import { listOf, t } from "../shared/text.js";

/** @import {View} from "../shared/types.js" */
/** @import {Scene} from "./main.js" */

const ROUNDS_SHOWN = 14;
const ROUNDS_WITH_DETAIL = 5;
const SHORT_TEXT = 10;

/**
 * Two pages: the game, then the scores. One press too many thus never deals the words away.
 * @param {View} view
 * @returns {Scene}
 */
export function over(view) {
  const hostActions = view.you.host ? gameActions(view) : [];
  if (table.draft.scores) {
    const back = { label: t("back"), run: () => draft({ scores: false }) };
    return {
      body: [h("h1.say", null, t("evening")), evening(view)],
      others: [back, ...hostActions],
    };
  }
  const word = (side) =>
    h("div.paper", null, h("p.label", null, t(`word.${side}`)), fitted(view.words[side]));
  const dealt = view.players.filter((each) => each.role);
  const role = (each) =>
    h(
      "li.tag",
      { key: each.id, "data-awaited": each.role !== "civilian" },
      nameTag(each, t(`role.${each.role}`)),
    );
  return {
    body: [
      h("h1.winner.say", null, t(`winner.${view.winner}`)),
      h("div.row.words", null, word("civilian"), word("spy")),
      h("ul.roster", { "data-size": dealt.length }, dealt.map(role)),
      rounds(view.history),
    ],
    status:
      view.clues.length > 0 && h("small", null, t("shared_clues", { clues: listOf(view.clues) })),
    others: [view.you.host && nextAction(view)],
    action: { label: t("scores"), run: () => draft({ scores: true }) },
  };
}

function rounds(history) {
  // A run-off is told with the result that ended its round.
  const told = history.filter((result) => !result.tied.length).slice(-ROUNDS_SHOWN);
  const wasTied = (round) => history.some((result) => result.round === round && result.tied.length);
  const roomy = told.length <= ROUNDS_WITH_DETAIL;
  function entry({ round, out, guess }) {
    const who = player(out);
    const outcome = who ? t(`role.${who.role}`) : t("nobody");
    const named = roomy && who && [...who.name].length <= SHORT_TEXT;
    const detail = guess ? t("guessed", { guess }) : wasTied(round) && t("after_tie");
    return h(
      "li",
      { title: [who?.name, detail].filter(Boolean).join(": ") },
      h("b.label", null, roomy ? t("round", { n: round || 1 }) : round || 1),
      h(
        "span.outcome",
        null,
        who && [badge(who), h(named ? "bdi" : "span.unseen", null, who.name)],
        !named && outcome,
      ),
      named && h("small", null, outcome),
      roomy &&
        detail &&
        h(
          "small",
          null,
          [...(guess ?? "")].length > SHORT_TEXT ? t("guessed", { guess: "…" }) : detail,
        ),
    );
  }
  return h(
    "ol.rounds",
    { "aria-label": t("round_by_round"), "data-roomy": roomy },
    told.map(entry),
  );
}

function evening(view) {
  const { wins = {}, median_seconds: seconds } = view.evening ?? {};
  const ranked = seated().sort((a, b) => (b.score ?? 0) - (a.score ?? 0));
  const bar = (value, most, label, key) =>
    h("li.tag", { key, style: { "--share": value / most || 0 } }, label, h("b", null, value));
  const score = (each) => bar(each.score ?? 0, ranked[0].score, nameTag(each, false), each.id);
  const side = ([name, won]) =>
    bar(won, Math.max(...Object.values(wins)), h("span.who", null, t(`side.${name}`)), name);
  const length = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
  return h(
    "div.evening",
    null,
    h(
      "ol.totals",
      { "aria-label": t("scores"), "data-many": ranked.length > 7 },
      ranked.map(score),
    ),
    h(
      "section.stack",
      null,
      view.evening && [
        h("h2.label", null, t("wins_by_side")),
        h("ul.totals", { "data-many": true }, Object.entries(wins).map(side)),
        h("h2.label", null, t("median_length")),
        h("p.length", null, length),
      ],
      h("p.hint", null, t("points_hint")),
      view.you.host && button(resetAction()),
    ),
  );
}

export const openScores = () =>
  sheet(
    () => t("evening"),
    () => table.view && evening(table.view),
  );
