// What a phone says and offers in each phase.

import { STAMP } from "../shared/beats.js";
import { badge } from "../shared/characters.js";
import { h } from "../shared/dom.js";
import { button } from "../shared/parts.js";
import { dealLine, stillInLine } from "../shared/sentences.js";
import { findPlayer, move, player, table } from "../shared/table.js";
import { about, listOf, t } from "../shared/text.js";
import { headline, hint, roster, takesPart } from "./blocks.js";
import { wordAtHand } from "./card.js";
import { awaitedHere } from "./holder.js";
import { openFromMenu, show, typing, variants } from "./later.js";
import { ballots, words } from "./moves.js";

/** @import {Screen} from "../shared/types.js" */
/** @import {Phase, View} from "../shared/wire.js" */

/** @type {(name: "discussion"|"hands"|"reveal"|"guess"|"over") => (view: View) => Screen} */
const later = (name) => (view) => show()?.[name](view) ?? { body: headline(t("connecting")) };

/** @type {Record<Phase, (view: View) => Screen>} */
const SCREENS = {
  lobby,
  words,
  clues,
  vote,
  reveal: later("reveal"),
  choice,
  guess: later("guess"),
  over: later("over"),
};

/** @type {(view: View) => Screen} */
export function phaseScreen(view) {
  const screen = SCREENS[view.phase](view);
  const board = typing(view)?.board; // asked for in the lobby, so that it is there in time
  const extras = variants(view);
  // Fetched once the word has been seen, while the phone is still awake.
  if (view.round || view.you.seats.some(({ id }) => player(id).ready)) show();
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
  const whenOut =
    view.twists?.includes("ghosts") && !view.result ? "you_are_a_ghost" : "you_are_out";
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
      h(
        "div.hero",
        null,
        view.you.seats.length === 1 && badge(player(view.you.seats[0].id)),
        headline(t(seatedHere ? "you_are_in" : "watching")),
        seatedHere && button({ label: t("swap_character"), run: () => openFromMenu("swap") }),
      ),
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
  if (view.awaits === "discussion") return later("discussion")(view);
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
function vote(view) {
  return view.awaits === "ballots" ? ballots(view) : later("hands")(view);
}

/** @type {(view: View) => Screen} */
function choice(view) {
  return variants(view)?.choice(view) ?? { body: null };
}
