// The end of a game: its result as a newspaper, and after a match the gala.

import { can, gameActions, nextAction } from "../../../controls/actions.js";
import { table } from "../../../shared/table.js";
import { callsSoFar, movingOnWill } from "../../../shared/talk.js";
import { dealLine } from "../../../shared/text/player-sentences.js";
import { t } from "../../../shared/text/text.js";
import { h } from "../../../shared/ui/dom.js";
import { clubRemark } from "../../club/remark.js";
import { party } from "../../connection.js";
import { endEveningAction } from "../../recap/actions.js";
import { gala } from "./gala/gala.js";
import { isAtTheGala, pageAfter, pageOf, turnTo } from "./paging.js";
import { newspaper } from "./result/newspaper.js";
import { openScores } from "./scores.js";

/** @import {Action, Markup, Maybe} from "../../../shared/types.js" */
/** @import {View} from "../../../shared/wire.js" */
/** @import {Effect} from "../../audio/effects.js" */
/** @import {Content} from "../../types.js" */

/** @type {(label: string, page: string, options?: {stays: boolean}) => Action} */
const turnAction = (label, page, options) => ({
  label: t(label),
  run: () => turnTo(page, options),
});

/** @type {(view: View) => Content} Also for a match that was ended in the lobby. */
export function ending(view) {
  const next = pageAfter(view);
  const isGala = isAtTheGala(view);
  return {
    ...(isGala ? gala(view) : newspaper(view)),
    status: status(view),
    others: next ? [shortCut(view, next)] : lastActions(view, isGala),
    action: next
      ? turnAction(next === "podium" ? "podium" : "continue", next)
      : view.winner
        ? undefined
        : turnAction("to_lobby", "lobby"),
  };
}

/** @type {(view: View, next: string) => Maybe<Action>} Nobody has to sit through the pages. */
function shortCut(view, next) {
  if (view.match?.podium_pending) return next !== "podium" && turnAction("podium", "podium");
  return view.you.host && nextAction(view);
}

/** @type {(view: View, isGala: boolean) => Maybe<Action>[]} */
function lastActions(view, isGala) {
  if (!view.winner) return [{ label: t("scores"), run: openScores }];
  return [
    isGala && turnAction("scores", "scores", { stays: true }),
    ...gameActions(view),
    !can(view, "end_match") && !view.recap_waits && endEveningAction(),
  ];
}

/** @type {(view: View) => Markup} */
function status(view) {
  const { asking, needed } = callsSoFar(view);
  const key = movingOnWill(view) === "deal" ? "ending.want_a_deal" : "ending.want_the_podium";
  const calls = asking.length > 0 && needed > 0 && t(key, { count: asking.length, needed });
  const isNextToCome = view.winner && !view.match?.podium_pending;
  const next = isNextToCome && h(view.problem ? "small.problem" : "small", null, dealLine(view));
  return calls ? [calls, next] : (pageOf(view) === "podium" && clubRemark(view)) || next;
}

/** @type {(view: View) => Maybe<Effect>} */
export function endingEffect(view) {
  const page = pageOf(view);
  if (party.showingAll) return null;
  if (table.frame.share) return page === "scores" && "points";
  if (page === "unmasked") return view.winner;
  if (page === "podium") return "podium";
  return page.startsWith("award") ? "caught" : (page === "words" || isAtTheGala(view)) && "twist";
}
