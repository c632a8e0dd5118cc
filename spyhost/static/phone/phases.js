// What a phone says and offers in each phase.

import { h } from "../shared/dom.js";
import { badge, button, fitted } from "../shared/parts.js";
import {
  dealLine,
  discussionLine,
  sharedCluesLine,
  stillInLine,
  wordsDealt,
} from "../shared/sentences.js";
import { findPlayer, move, player, STAMP, table } from "../shared/table.js";
import { about, listOf, t } from "../shared/text.js";
import { headline, hint, roster, takesPart } from "./blocks.js";
import { wordAtHand } from "./card.js";
import { awaitedHere } from "./holder.js";
import { openFromMenu, typing, variants } from "./later.js";
import { ballots, guess, words } from "./moves.js";

/** @import {Markup, Screen} from "../shared/types.js" */
/** @import {Phase, Player, Result, View} from "../shared/wire.js" */

/** @type {Record<Phase, (view: View) => Screen>} */
const SCREENS = { lobby, words, clues, vote, reveal, choice, guess, over };

/** @type {(view: View) => Screen} */
export function phaseScreen(view) {
  const screen = SCREENS[view.phase](view);
  const board = typing(view)?.board; // asked for in the lobby, so that it is there in time
  const extras = variants(view);
  if (view.awaits === "deal") return { ...screen, aside: extras?.betweenGames(view) };
  // During the build-up, all but the screen itself would give the verdict away.
  const isSettled = table.stage === STAMP;
  const showsCard = view.phase !== "words" && (isSettled || !view.you.shared);
  const body = [
    isSettled && benchNote(view),
    isSettled && extras?.news(view),
    h("div.stack", { "data-yours": awaitedHere(view).length > 0 }, screen.body),
  ];
  const aside = [
    extras?.inGame(view),
    isSettled && board?.(view, screen.listed),
    showsCard && h("div.stack", null, wordAtHand(view)),
    isSettled && h("p.hint", null, stillInLine(view)),
    takesPart(view) && friendsWhoWait(view),
  ];
  return { ...screen, body, aside };
}

/** @param {View} view For a phone on which nobody is playing. */
function benchNote(view) {
  const here = view.you.seats.map(({ id }) => player(id));
  const hasAHunch = view.you.seats.some((seat) => seat.can?.includes("hunch"));
  if (!here.length || takesPart(view) || awaitedHere(view).length || hasAHunch) return null;
  const isOwedAGuess = here.some(({ id }) => view.guessers?.includes(id));
  const isOut = here.some(({ status }) => status === "out");
  const whenOut = view.twists?.includes("ghosts") && !view.result ? "you_are_a_ghost" : "you_are_out";
  return h("p.note.say", null, t(isOwedAGuess ? "guess_to_come" : isOut ? whenOut : "next_game"));
}

/** @param {View} view */
function friendsWhoWait(view) {
  const here = view.you.seats.map(({ id }) => player(id));
  const names = here.filter(({ status }) => status === "waiting").map(({ name }) => name);
  return names.length > 0 && hint(t("friend_waits", { names: listOf(names) }));
}

/** @type {(view: View) => Screen} */
function lobby(view) {
  const seatedHere = view.you.seats.length > 0;
  const addFriend = { label: t("add_friend"), run: () => openFromMenu("addFriend") };
  return {
    body: [
      headline(t(seatedHere ? "you_are_in" : "watching")),
      hint(view.problem ? dealLine(view) : t(view.you.host ? "you_start" : "host_starts")),
      !view.problem && h("b", null, dealLine(view)),
      view.players.some((each) => each.stand_in) && hint(t("stand_ins_hint")),
      roster(view.players),
      seatedHere && button(addFriend, ".link"),
    ],
  };
}

/** @type {(view: View) => Screen} */
function clues(view) {
  if (view.awaits === "discussion") return discussion(view);
  const speaker = findPlayer(view.speaker);
  if (view.clue_style || !speaker) {
    return typing(view)?.clues(view) ?? { body: headline(t("connecting")) };
  }
  const { shared, seats } = view.you;
  const speaksHere = seats.some((seat) => seat.can?.includes("next"));
  const upNext = findPlayer(view.order[view.order.indexOf(speaker.id) + 1]);
  const youAreNext = !shared && upNext?.id === seats[0]?.id;
  // With Mister White in, the same for all: a neighbour can read it.
  const listen = takesPart(view) && !view.still_in?.white ? "listen" : "listen_to_all";
  const title = headline(about(speaksHere && !shared ? "your_turn" : "speaking", speaker));
  return {
    body: [
      view.runoff && h("p.label", null, t("runoff")),
      h("div.hero", null, badge(speaker), title),
      hint(t(view.mime === speaker.id ? "mime_hint" : speaksHere ? "clue_hint" : listen)),
      upNext && h("p.say", null, about(youAreNext ? "you_are_next" : "up_next", upNext)),
    ],
    action: speaksHere && { label: t("done"), run: () => move({ type: "next" }) },
  };
}

/** @type {(view: View) => Screen} */
function discussion(view) {
  const advice = hint(takesPart(view) ? discussionLine(view) : t("others_discuss"));
  const speakers = !view.clue_style && roster(view.order.map(player));
  return { body: [headline(t("discuss")), advice, speakers] };
}

/** @type {(view: View) => Screen} */
function vote(view) {
  if (view.awaits === "ballots") return ballots(view);
  const points = takesPart(view);
  const title = headline(t(points || view.you.host ? "point" : "voting"));
  return { body: [title, hint(points && !view.you.host && t("point_hint"))] };
}

/** @type {(view: View) => Screen} */
function choice(view) {
  return variants(view)?.choice(view) ?? { body: null };
}

/** @type {(view: View) => Screen} */
function reveal(view) {
  const { result } = view;
  if (!result || table.stage < STAMP) return { body: headline(t("suspense")) };
  return { body: [verdict(view, result), result.kind !== "guessed" && totals(result)] };
}

/** @type {(view: View, result: Result) => NonNullable<Markup>} */
function verdict(view, result) {
  switch (result.kind) {
    case "voted_out":
    case "judged":
    case "avenged":
      return result.outs.map((id) =>
        unmasked(player(id), "is_out", view.twists && variants(view)?.whyOut(result, id)),
      );
    case "removed":
      return result.outs.map((id) => unmasked(player(id), "has_left"));
    case "tie":
      return [
        headline(t("tie")),
        hint(view.choice ? about("judge_decides", player(`${view.judge}`)) : t("tie_hint")),
        !Object.keys(result.votes).length && roster(result.tied.map(player)),
      ];
    case "second_tie":
      return [headline(t("nobody_out")), hint(t("second_tie"))];
    case "no_votes":
      return [headline(t("nobody_out")), hint(t("new_round"))];
    case "guessed":
      if (!result.guess) return headline(t("no_guess"));
      return [
        headline(t("wrong_guess")),
        h("div.paper.hero", null, fitted(result.guess), h("p.stamp", null, t("wrong"))),
      ];
  }
}

/** @type {(out: Player, sentence: string, why?: string) => Markup} */
const unmasked = (out, sentence, why) =>
  h(
    "div.paper.hero",
    { key: out.id },
    badge(out),
    headline(about(sentence, out)),
    hint(why),
    h("p.stamp.say", null, t(`role.${out.role}`)),
  );

/** @param {Result} result */
function totals({ votes }) {
  const ranked = Object.keys(votes).sort((a, b) => votes[b] - votes[a]);
  return ranked.length > 0 && roster(ranked.map(player), ({ id }) => t("votes", { n: votes[id] }));
}

/** @type {(view: View) => Screen} */
function over(view) {
  const me = view.you.seats.length === 1 && player(view.you.seats[0].id);
  /** @param {Player} each */
  const note = ({ id, role, score = 0, gained }) => [
    `${t(role ? `role.${role}` : "new_player")} · ${t("points", { n: score })}`,
    gained && ` (+${gained})`,
    typing(view)?.cluesOf(view, id),
    variants(view)?.votesOf(view, id),
  ];
  const ranked = [...view.players].sort((a, b) => (b.score ?? 0) - (a.score ?? 0));
  const pair = wordsDealt(view).map(({ label, word }) =>
    h("div.paper.pad", null, h("small", null, label), fitted(word)),
  );
  return {
    body: [
      h("h1.title.say", null, t(`winner.${view.winner}`)),
      me && me.role && h("p.label.say", null, t(me.won ? "you_win" : "you_lose")),
      h("div.words", null, pair),
      hint(sharedCluesLine(view)),
      variants(view)?.podium(view),
      roster(ranked, note),
      !view.you.host && [h("b", null, dealLine(view)), hint(t("host_starts"))],
    ],
  };
}
