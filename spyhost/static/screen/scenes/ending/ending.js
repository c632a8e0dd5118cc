// The end of a game. It has several pages, so one press too many does not deal the next game.

import { can, gameActions, nextAction } from "../../../controls/actions.js";
import { limits } from "../../../controls/limits.js";
import { badge } from "../../../shared/art/characters.js";
import { roleOf } from "../../../shared/board.js";
import { moodAtTheEnd, pointsSoFar } from "../../../shared/reveal.js";
import { findPlayer } from "../../../shared/table.js";
import { dealLine } from "../../../shared/text/player-sentences.js";
import { quip } from "../../../shared/text/quips.js";
import { sharedCluesLine, wordsDealt } from "../../../shared/text/round-sentences.js";
import { t } from "../../../shared/text/text.js";
import { championLine, secretsLine } from "../../../shared/text/variant-sentences.js";
import { h } from "../../../shared/ui/dom.js";
import { fittedWord } from "../../../shared/ui/names.js";
import { board, tick } from "../../board/board.js";
import { chart, turnTheChartAction } from "../../board/chart.js";
import { clubRemark } from "../../club/remark.js";
import { boardHeading } from "../../board/layout.js";
import { headline, quipLine, tile, tiles } from "../../parts/blocks.js";
import { endEveningAction } from "../../recap/actions.js";
import { pageNumber, pagesOf, pollsWithNames, turnTo } from "./paging.js";
import { podium } from "./podium.js";
import { rounds } from "./rounds.js";
import { leaderLine, scoreBars } from "./scores.js";

/** @import {Action, Markup} from "../../../shared/types.js" */
/** @import {Player, ShownBallots, View} from "../../../shared/wire.js" */
/** @import {Content} from "../../types.js" */

/** Each page, by the text key of the button that leads to it. */
const PAGES = { result, who_voted: whoVoted, scores, podium: podiumPage };

/** @type {(label: string, page: number) => Action} */
const turnAction = (label, page) => ({ label: t(label), run: () => turnTo(page) });

/** @type {(view: View) => Content} */
export function ending(view) {
  const pages = pagesOf(view);
  const at = pageNumber(view);
  const isLast = at === pages.length - 1;
  const next = h(view.problem ? "p.problem" : "p", null, dealLine(view));
  const remark = at === 0 && (secretsLine(view) || sharedCluesLine(view));
  // The first page offers the next deal too, unless that would skip a podium.
  const shortCut = at === 0 && view.you.host && !view.match?.podium && nextAction(view);
  return {
    body: PAGES[pages[at]](view),
    status:
      pages[at] === "podium"
        ? clubRemark(view)
        : h("small", null, remark && h("p.remark", null, remark), next),
    others: [
      at === 0 && view.board && turnTheChartAction(),
      shortCut,
      at > 0 && turnAction("back", at - 1),
      ...(isLast ? gameActions(view) : []),
      isLast && !can(view, "end_match") && !view.recap_waits && endEveningAction(),
    ],
    action: isLast ? undefined : turnAction(pages[at + 1], at + 1),
  };
}

/** @type {(view: View) => Content} For a match that was ended between games. */
export const podiumInTheLobby = (view) => ({
  body: podiumPage(view),
  status: clubRemark(view),
  action: turnAction("to_lobby", 0),
});

/** @type {(view: View) => Markup} */
function result(view) {
  const pair = wordsDealt(view).map(({ label, word }) =>
    h("div.paper", null, h("p.label", null, label), fittedWord(word)),
  );
  const winner = h("h1.winner.say", null, t(`winner.${view.winner}`));
  if (view.board) return [confetti(), h("div.bar.result-line", null, winner, pair), board(view)];
  const winnersFirst = view.players
    .filter((each) => each.role)
    .sort((a, b) => Number(!!b.won) - Number(!!a.won));
  return [
    confetti(),
    h("div", null, winner, view.winner && quipLine(quip(view, view.winner))),
    tiles(winnersFirst.map(playerResult)),
    h("div.row.words", null, pair),
    rounds(view.history ?? [], winnersFirst.length > limits.usual_seats),
  ];
}

/** @param {Player} each */
function playerResult(each) {
  const role = h(each.role === "civilian" ? "span" : "b.impostor-role", null, roleOf(each));
  const points = each.gained && h("b.points-won", null, ` ${pointsSoFar(each)}`);
  return tile(each, moodAtTheEnd(each), [role, points], { "data-won": !!each.won });
}

/** @type {(view: View) => Markup} */
function whoVoted(view) {
  const columns = pollsWithNames(view).map((poll) => ({
    heading: poll.runoff ? t("runoff_of", { n: poll.round }) : t("round", { n: poll.round }),
    cell: (/** @type {Player} */ voter) => votedFor(voter, poll),
  }));
  /** @param {Player} each */
  const status = (each) => [roleOf(each), each.gained && ` +${each.gained}`];
  const label = t("who_voted");
  return [boardHeading(label, true), chart(view, { label, columns, status })];
}

/** @type {(voter: Player, poll: ShownBallots) => Markup} */
function votedFor({ id, role }, { ballots, hunches, runoff }) {
  const target = findPlayer(ballots[id] ?? hunches[id]);
  if (!target) return null;
  // Only a round's first vote scores.
  const isOnTarget = !runoff && role === "civilian" && target.role !== "civilian";
  const notes = [id in hunches && h("i.hint", null, t("a_hunch")), isOnTarget && tick("on_target")];
  return h("span.row", null, badge(target), h("bdi", null, target.name), notes);
}

/** @type {(view: View) => Markup} */
function scores(view) {
  return [headline(view.match?.podium ? t("standings") : leaderLine()), scoreBars()];
}

/** @type {(view: View) => Markup} */
function podiumPage(view) {
  return [confetti(), h("h1.winner.say", null, championLine(view)), podium(view)];
}

/** The multipliers are arbitrary. They scatter the pieces alike at every drawing. */
export function confetti() {
  const pieces = Array.from({ length: 28 }, (_, n) => {
    const style = { "--across": (n * 37) % 100, "--late": (n * 13) % 11, "--hue": n * 47 };
    return h("i", { style });
  });
  return h("div.confetti", { "aria-hidden": true }, pieces);
}
