// The end of a game.

import { clock } from "../shared/clock.js";
import { h, redraw } from "../shared/ui/dom.js";
import { pointsSoFar, moodAtTheEnd } from "../shared/reveal.js";
import { quip } from "../shared/text/quips.js";
import { sharedCluesLine, wordsDealt } from "../shared/text/round-sentences.js";
import { fittedWord } from "../shared/ui/names.js";
import { character } from "../shared/art/portraits.js";
import { dealLine } from "../shared/text/player-sentences.js";
import { move } from "../shared/moves.js";
import { player, table } from "../shared/table.js";
import { t } from "../shared/text/text.js";
import { hint, roster } from "./blocks.js";
import { typing, variants } from "./lazy.js";

/** @import {Action, Screen} from "../shared/types.js" */
/** @import {Player, View} from "../shared/wire.js" */

const MOST_ON_STAGE = 4;
const ENDING_MS = 8000;

/** @type {(view: View) => Screen} */
export function endScreen(view) {
  const me = view.you.seats.length === 1 && player(view.you.seats[0].id);
  const onStage =
    me && me.role ? [me] : view.players.filter(({ won }) => won).slice(0, MOST_ON_STAGE);
  const isPending = view.match?.podium_pending;
  const mayStart = !view.you.host && view.you.seats.some(({ can }) => can?.includes("deal"));
  /** @param {Player} each */
  const note = ({ id, role, score = 0, gained, removed }) => [
    [
      t(role ? `role.${role}` : "new_player"),
      !isPending && t("points", { n: score }) + (gained ? ` (+${gained})` : ""),
      removed && t("left_the_table"),
    ]
      .filter(Boolean)
      .join(" · "),
    typing(view)?.cluesOf(view, id),
    variants(view)?.votesOf(view, id),
  ];
  const ranked = [...view.players].sort((a, b) => (b.score ?? 0) - (a.score ?? 0));
  const pair = wordsDealt(view).map(({ label, word }) =>
    h("div.paper.pad", null, h("small", null, label), fittedWord(word)),
  );
  const outcome = me &&
    me.role && [
      h("p.label.say", null, t(me.won ? "you_win" : "you_lose")),
      me.gained && h("b.gained", null, pointsSoFar(me)),
    ];
  return {
    body: [
      variants(view)?.podium(view),
      h(
        "div.hero.finale",
        { "data-won": !me || !me.role || !!me.won },
        h(
          "div.row",
          null,
          onStage.map((each) => character(each, moodAtTheEnd(each))),
        ),
        h("h1.say", null, t(`winner.${view.winner}`)),
        outcome && h("div.row", null, outcome),
      ),
      view.winner && h("p.quip", null, quip(view, view.winner)),
      h("div.words", null, pair),
      hint(sharedCluesLine(view)),
      hint(variants(view)?.whoHadTheTwists(view)),
      roster(ranked, note),
      !view.you.host && [
        h("b", null, dealLine(view)),
        hint(t(mayStart ? "anyone_starts" : "host_starts")),
      ],
    ],
    action: mayStart && startAction(view),
  };
}

/** @type {(view: View) => Action} One quick thumb must not take the end away from everybody. */
function startAction(view) {
  if (!view.match?.podium_pending) waitForTheEnding();
  const isReady = table.draft.ending === "played" && !view.problem;
  return { label: t("start_next_game"), run: isReady ? () => move({ type: "deal" }) : undefined };
}

function waitForTheEnding() {
  const choices = table.draft; // a new step has its own
  if (choices.ending) return;
  choices.ending = "playing";
  clock.setTimeout(() => {
    choices.ending = "played";
    redraw();
  }, ENDING_MS);
}
