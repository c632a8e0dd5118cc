// Typed clues on a cork board: each player's photograph, and a slip of paper for each clue.

import { character } from "../../../shared/art/portraits.js";
import { cluesIn, dealtIn, gaveNoClue, roundsOf } from "../../../shared/board.js";
import { moodOfOneOut } from "../../../shared/reveal.js";
import { player } from "../../../shared/table.js";
import { t } from "../../../shared/text/text.js";
import { button } from "../../../shared/ui/buttons.js";
import { h } from "../../../shared/ui/dom.js";
import { headline } from "../../parts/blocks.js";
import { displayEms, fittedDisplay } from "../../typeface/fitting.js";
import { CORK } from "./cork.js";
import { roundsThatFit, turnTheBoardAction } from "./fitting.js";

/** @import {Markup} from "../../../shared/types.js" */
/** @import {Player, View} from "../../../shared/wire.js" */
/** @import {Content} from "../../types.js" */

const PAPERS = 4;
const MOST_UNDER_A_TALL_HEADING = 12;
/** A wider word may be broken, rather than make every clue small. */
const WIDEST_WORD_EMS = 9;
/** In a crowd, a clue up to this wide stays on one line. */
const SHORT_CLUE_EMS = 7.6;

/** @type {(title: string, view: View) => Content} */
export function evidenceBoard(title, view) {
  const players = dealtIn(view);
  const rounds = roundsThatFit(roundsOf(view));
  const latest = view.speaker && view.board?.slice(-1)[0];
  const isCrowd = players.length > MOST_UNDER_A_TALL_HEADING;
  const onShow = new Set(players.flatMap((each) => roundsFor(view, each, rounds)));
  const key = roundsOf(view)
    .filter((n) => onShow.has(n))
    .map((n) => h("span.clue-slip", paperOf(n), t("round", { n })));
  const heading = h(
    "div.evidence-heading",
    { "data-crowded": isCrowd },
    view.runoff && h("p.stamp.say", null, t("runoff_stamp")),
    headline(title),
    view.round > 1 && h("p.evidence-key", { "aria-hidden": true }, key),
    button(turnTheBoardAction()),
  );
  const style = { "--columns": columnsFor(players.length) };
  const files = players.map((each) => fileOn(view, each, rounds));
  return {
    backdrop: CORK,
    body: [
      heading,
      latest && h("p.unseen.say", null, `${player(latest.player).name}: ${latest.text}`),
      h(
        "div.evidence",
        { key: "evidence", "data-crowd": isCrowd },
        h("ul", { style, "aria-label": t("board") }, files),
      ),
    ],
  };
}

/** @param {number} players It depends on nothing else, so that nobody moves during a game. */
const columnsFor = (players) => (players <= 4 ? 2 : players <= 9 ? 3 : 4);

/** @param {number} round Each round has paper of its own colour. */
const paperOf = (round) => ({ "data-paper": (round - 1) % PAPERS });

/**
 * When only this round fits, a player's last clue stays until their next one comes.
 * @type {(view: View, player: Player, rounds: number[]) => number[]}
 */
function roundsFor(view, { id, status }, rounds) {
  const last = view.board?.filter((clue) => clue.player === id).pop();
  const isLeftOut = last && status === "in" && rounds[0] === view.round && last.round < view.round;
  return isLeftOut ? [last.round] : rounds;
}

/** @type {(view: View, player: Player, rounds: number[]) => Markup} */
function fileOn(view, each, rounds) {
  const isOut = each.status === "out";
  const isTyping = !!view.awaited?.includes(each.id);
  const given = roundsFor(view, each, rounds).filter((n) => cluesIn(view, each.id, n).length);
  const slips = given.flatMap((n) =>
    cluesIn(view, each.id, n).map((text, index) => {
      const hasLongWord = text.split(" ").some((word) => displayEms(word) > WIDEST_WORD_EMS);
      const fit = { "data-breaks": hasLongWord, "data-short": displayEms(text) <= SHORT_CLUE_EMS };
      return h(
        "p.clue-slip",
        { key: `${n} ${index}`, ...paperOf(n), ...fit, "data-earlier": n < Math.max(...given) },
        h("span.unseen", null, t("round", { n })),
        h("bdi.clue", null, text),
      );
    }),
  );
  const mood = isOut ? moodOfOneOut(each) : isTyping ? "speaking" : "idle";
  const { state, text } = stateOf(view, each) ?? {};
  const isOnThePhoto = state === "typing" || state === "sealed";
  const props = { key: state, "data-state": state };
  const stamp = isOnThePhoto && h("i.photo-stamp", props, h("span.unseen", null, text));
  const toCome = state && !isOnThePhoto && rounds.includes(view.round);
  return h(
    "li",
    { key: each.id, "data-awaited": isTyping, "data-out": isOut },
    h("span.evidence-photo", null, character(each, mood), stamp),
    h("p.evidence-name", null, fittedDisplay(each.name)),
    h("div.evidence-slips", null, slips, toCome && h("p.clue-slip", props, text)),
  );
}

/**
 * What has become of this round's clue, while it is not on the board.
 * @type {(view: View, player: Player) => {state: string, text: string}|null}
 */
function stateOf(view, each) {
  const { id, role, online, absent, status } = each;
  /** @type {(state: string, text: string) => {state: string, text: string}} */
  const slip = (state, text) => ({ state, text });
  if (view.winner) return null;
  if (status === "out") return slip("none", t("out_as", { role: t(`role.${role}`) }));
  if (view.awaited?.includes(id))
    return online ? slip("typing", t("typing")) : slip("away", t("away"));
  if (!view.order.includes(id)) return null;
  const isPast = view.order.indexOf(id) < view.order.indexOf(view.speaker ?? id);
  if (isPast && view.timed_out?.includes(id)) return slip("none", t("timed_out"));
  if (absent && !cluesIn(view, id, view.round).length) return slip("none", t("sitting_out"));
  if (gaveNoClue(view, each)) return slip("none", t("no_clue"));
  if (view.awaits === "clues") {
    const hasGoneFirst = !view.runoff && cluesIn(view, id, view.round).length > 0;
    return hasGoneFirst ? null : slip("sealed", `✓ ${t("done_already")}`);
  }
  return isPast ? null : slip("blank", "");
}
