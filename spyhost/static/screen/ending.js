// The end of a game, page by page. One press too many thus never deals the words away.

import { gameActions, nextAction } from "../controls/actions.js";
import { limits } from "../controls/limits.js";
import { roleOf } from "../shared/board.js";
import { badge } from "../shared/characters.js";
import { h } from "../shared/dom.js";
import { counted, moodAtTheEnd, quip } from "../shared/drama.js";
import { button, fitted } from "../shared/parts.js";
import { sharedCluesLine, wordsDealt } from "../shared/late-sentences.js";
import { dealLine, ems, shortened } from "../shared/sentences.js";
import { draft, findPlayer, player, table } from "../shared/table.js";
import { t } from "../shared/text.js";
import { championLine, secretsLine } from "../shared/ways.js";
import { aside, confetti, portrait, tiles } from "./blocks.js";
import { board } from "./board.js";
import { chart, turnTheChartAction } from "./chart.js";
import { leaderLine, podium, race } from "./scores.js";

/** @import {Markup, Scene} from "../shared/types.js" */
/** @import {Player, Result, ShownBallots, View} from "../shared/wire.js" */

const PAGE_MS = 8000;
const ROUNDS_SHOWN = 14;
const ROUNDS_WITH_DETAIL = 5;
const NAME_EMS = 7;
const GUESS_EMS = 16;

/** By the key of the button that leads to each. */
const PAGES = { recap, who_voted: whoVoted, scores, podium: finale };

/** @type {(view: View) => Scene} */
export function over(view) {
  /** @type {(keyof PAGES)[]} */
  const pages = ["recap"];
  if (pollsWithNames(view).length) pages.push("who_voted");
  if (view.match?.podium) pages.push("podium");
  pages.push("scores");
  const at = Math.min(table.draft.page ?? 0, pages.length - 1);
  /** @type {(label: string, page: number) => import("../shared/types.js").Action} */
  const turnTo = (label, page) => ({ label: t(label), run: () => draft({ page, turnedBack: 0 }) });
  turnByItself(view, at < pages.indexOf("podium") ? at + 1 : null);
  const isLast = at === pages.length - 1;
  const next = h(view.problem ? "p.problem" : "p", null, dealLine(view));
  const remark = at === 0 && (secretsLine(view) || sharedCluesLine(view));
  // A new match wipes the scores, so it is offered only after the podium.
  const shortCut = at === 0 && view.you.host && !view.match?.podium && nextAction(view);
  return {
    body: PAGES[pages[at]](view),
    status: h("small", null, remark && h("p.remark", null, remark), pages[at] !== "podium" && next),
    others: [
      at === 0 && view.board && turnTheChartAction(),
      shortCut,
      at > 0 && turnTo("back", at - 1),
      ...(isLast ? gameActions(view) : []),
    ],
    action: isLast ? undefined : turnTo(pages[at + 1], at + 1),
  };
}

/** @type {(view: View, page: number|null) => void} To the podium, where nobody is at this screen. */
function turnByItself(view, page) {
  const isUnattended = !view.you.host || view.promoted || view.autoplay;
  const choices = table.draft; // a new step has its own
  if (page === null || !isUnattended || page <= (choices.pageDue ?? 0)) return;
  choices.pageDue = page;
  setTimeout(
    () => table.draft === choices && (choices.page ?? 0) === page - 1 && draft({ page }),
    PAGE_MS,
  );
}

/** @type {(view: View) => Markup} */
function recap(view) {
  const pair = wordsDealt(view).map(({ label, word }) =>
    h("div.paper", null, h("p.label", null, label), fitted(word)),
  );
  const winner = h("h1.winner.say", null, t(`winner.${view.winner}`));
  if (view.board) return [confetti(), h("div.recap", null, winner, pair), board(view)];
  const winnersFirst = view.players
    .filter((each) => each.role)
    .sort((a, b) => Number(!!b.won) - Number(!!a.won));
  return [
    confetti(),
    h("div", null, winner, view.winner && aside(quip(view, view.winner))),
    tiles(winnersFirst.map(curtainCall)),
    h("div.row.words", null, pair),
    rounds(view.history ?? [], winnersFirst.length > limits.usual_seats),
  ];
}

/** @param {Player} each */
function curtainCall(each) {
  const role = h(each.role === "civilian" ? "span" : "b.caught", null, roleOf(each));
  const points = each.gained && h("b.plus", null, ` ${counted(each)}`);
  return h(
    "li.tag",
    { key: each.id, "data-won": !!each.won },
    portrait(each, moodAtTheEnd(each), [role, points]),
  );
}

/** @param {View} view A show of hands has none. */
const pollsWithNames = ({ polls = [] }) =>
  polls.filter(({ ballots, hunches }) => Object.keys({ ...ballots, ...hunches }).length);

/** @type {(view: View) => Markup} */
function whoVoted(view) {
  const columns = pollsWithNames(view).map((poll) => ({
    heading: poll.runoff ? t("runoff_of", { n: poll.round }) : t("round", { n: poll.round }),
    cell: (/** @type {Player} */ voter) => namedBy(voter, poll),
  }));
  /** @param {Player} each */
  const standing = (each) => [roleOf(each), each.gained && ` +${each.gained}`];
  return [
    h("div.bar.over-board", null, h("h1.say", null, t("who_voted")), button(turnTheChartAction())),
    chart(view, { label: t("who_voted"), columns, standing }),
  ];
}

/** @type {(voter: Player, poll: ShownBallots) => Markup} */
function namedBy({ id, role }, { ballots, hunches }) {
  const target = findPlayer(ballots[id] ?? hunches[id]);
  if (!target) return null;
  const tick =
    role === "civilian" &&
    target.role !== "civilian" &&
    h("span", { role: "img", "aria-label": t("on_target") }, "✓");
  return h(
    "span.row",
    null,
    badge(target),
    h("bdi", null, target.name),
    id in hunches && h("i", null, t("a_hunch")),
    tick,
  );
}

/** @type {(view: View) => Markup} */
function scores(view) {
  return [h("h1.say", null, view.match?.podium ? t("standings") : leaderLine()), race()];
}

/** @type {(view: View) => Markup} */
function finale(view) {
  return [confetti(), h("h1.winner.say", null, championLine(view)), podium(view)];
}

/** @type {(history: Result[], isCrowded: boolean) => Markup} */
function rounds(history, isCrowded) {
  // A run-off is told with the result that ended its round.
  const tied = history.filter(({ kind }) => kind === "tie").map(({ round }) => round);
  const told = history.filter(({ kind }) => kind !== "tie").slice(-ROUNDS_SHOWN);
  const roomy = !isCrowded && told.length <= ROUNDS_WITH_DETAIL;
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
