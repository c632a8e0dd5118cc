// The end of a game.

import { character } from "../../shared/art/portraits.js";
import { clock } from "../../shared/clock.js";
import { move } from "../../shared/moves.js";
import { moodAtTheEnd, pointsSoFar } from "../../shared/reveal.js";
import { player, table } from "../../shared/table.js";
import { dealLine } from "../../shared/text/player-sentences.js";
import { quip } from "../../shared/text/quips.js";
import { authorsLine, sharedCluesLine, wordsDealt } from "../../shared/text/round-sentences.js";
import { t } from "../../shared/text/text.js";
import { h, redraw } from "../../shared/ui/dom.js";
import { fittedWord } from "../../shared/ui/names.js";
import { headline, hint, roster } from "../blocks.js";
import { regulars } from "../club/load-regulars.js";
import { hunchesGiven } from "../moves/hunch.js";
import { typing } from "../options/load-typing.js";
import { variants } from "../options/load.js";
import { callButton } from "../talk/calls.js";
import { reactionButtons, reactionsSoFar } from "../talk/reactions.js";

/** @import {Action} from "../../shared/types.js" */
/** @import {Player, View} from "../../shared/wire.js" */
/** @import {Scene} from "../types.js" */

const MOST_PORTRAITS = 4;
const ENDING_MS = 8000;

/** @type {Scene} In the big screen's order: the words, then who won, and then the points. */
export function over(view) {
  const { beat, share } = table.frame;
  const screen = result(share === 0 ? beforeThePoints(view) : view);
  if (beat !== 0) return screen;
  const title = t(view.setup.spies ? "ending.the_words" : "ending.the_word");
  return { ...screen, body: [headline(title), theWords(view), hint(sharedCluesLine(view))] };
}

/** @type {(view: View) => View} */
const beforeThePoints = ({ players, match, ...view }) => ({
  ...view,
  players: players.map(({ score = 0, gained = 0, ...each }) => ({
    ...each,
    score: Math.max(0, score - gained),
  })),
  match: match && { ...match, podium: undefined },
  club_remark: undefined,
});

/** @param {View} view */
function theWords(view) {
  const pair = wordsDealt(view).map(({ side, label, word }) =>
    h(
      "div.paper.pad",
      null,
      h("small", null, label),
      fittedWord(word),
      variants(view)?.meaningOf(view, side),
    ),
  );
  const byline = authorsLine(view);
  return [h("div.roster.words", null, pair), byline && h("p.say", null, h("b", null, byline))];
}

/** @param {Pick<Player, "sitting_out"|"watches">} player */
const whyNoRole = ({ sitting_out, watches }) =>
  watches ? "knew_the_words" : sitting_out ? "sitting_out" : "new_player";

/** @type {Scene} */
function result(view) {
  const isPending = view.match?.podium_pending;
  const mayStart = !view.you.host && view.you.seats.some(({ can }) => can?.includes("deal"));
  /** @param {Player} each */
  const note = ({ id, role, score = 0, gained, removed, sitting_out, watches }) => [
    [
      t(role ? `role.${role}` : whyNoRole({ sitting_out, watches })),
      !isPending && t("points", { n: score }) + (gained ? ` (+${gained})` : ""),
      removed && t("left_the_table"),
    ]
      .filter(Boolean)
      .join(" · "),
    typing(view)?.cluesOf(view, id),
    variants(view)?.votesOf(view, id),
  ];
  const ranked = [...view.players].sort((a, b) => (b.score ?? 0) - (a.score ?? 0));
  return {
    body: [
      variants(view)?.podium(view),
      view.meanings && theWords(view), // They are what a lesson is for, so they stay in sight.
      view.club_remark && regulars()?.remarkNote(view.club_remark),
      finale(view),
      view.winner && h("p.quip", null, quip(view, view.winner)),
      reactionsSoFar(view),
      !view.meanings && theWords(view),
      hint(sharedCluesLine(view)),
      hint(variants(view)?.whoHadTheTwists(view)),
      hunchesGiven(view),
      roster(ranked, note),
      !view.you.host && [
        h("p", null, h("b", null, dealLine(view))),
        !view.needed && !view.classroom && hint(t(mayStart ? "anyone_starts" : "host_starts")),
      ],
    ],
    footer: [reactionButtons(view), callButton(view)],
    action: mayStart && startAction(view),
  };
}

/** @param {View} view A player's own portrait and result, or else the winners' portraits. */
function finale({ you, players, winner }) {
  const own = you.seats.length === 1 && player(you.seats[0].id);
  const me = own && own.role ? own : null;
  const portrayed = me ? [me] : players.filter(({ won }) => won).slice(0, MOST_PORTRAITS);
  const portraits = portrayed.map((each) => character(each, moodAtTheEnd(each)));
  const outcome = me && [
    h("p.label.say", null, t(me.won ? "you_win" : "you_lose")),
    me.gained && h("b.gained", null, pointsSoFar(me)),
  ];
  return h(
    "div.paper.hero.finale",
    { "data-won": !me || !!me.won },
    h("div.row", null, portraits),
    headline(t(`winner.${winner}`)),
    outcome && h("div.row", null, outcome),
  );
}

/** @type {(view: View) => Action} It waits, so that everybody has time to see the result. */
function startAction(view) {
  if (!view.match?.podium_pending) waitForTheEnding();
  const isReady = table.draft.ending === "played" && !view.problem;
  return { label: t("start_next_game"), run: isReady ? () => move({ type: "deal" }) : undefined };
}

function waitForTheEnding() {
  const stepDraft = table.draft; // A new step has a new draft.
  if (stepDraft.ending) return;
  stepDraft.ending = "playing";
  clock.setTimeout(() => {
    stepDraft.ending = "played";
    redraw();
  }, ENDING_MS);
}
