// What a phone says and offers in each phase.

import { badge } from "../shared/art/characters.js";
import { h } from "../shared/ui/dom.js";
import { button } from "../shared/ui/buttons.js";
import { dealLine, stillInLine } from "../shared/text/player-sentences.js";
import { STAMP } from "../shared/pacing.js";
import { findPlayer, player, table } from "../shared/table.js";
import { move } from "../shared/moves.js";
import { about, listOf, t } from "../shared/text/text.js";
import { awaitedHere, connecting, headline, hint, roster, takesPart } from "./blocks.js";
import { card, cardHolders } from "./card.js";
import { addFriendLink } from "./entrance.js";
import { openFromMenu, show, typing, variants } from "./lazy.js";
import { words } from "./words.js";

/** @import {Screen} from "../shared/types.js" */
/** @import {Phase, View} from "../shared/wire.js" */

/** @type {(name: "sharedWords"|"discussion"|"vote"|"choice"|"reveal"|"guess"|"over") => (view: View) => Screen} */
const later = (name) => (view) => show()?.[name](view) ?? connecting();

/** @type {Record<Phase, (view: View) => Screen>} */
const SCREENS = {
  lobby,
  words: (view) => (view.you.shared ? later("sharedWords") : words)(view),
  clues,
  vote: later("vote"),
  reveal: later("reveal"),
  choice: later("choice"),
  guess: later("guess"),
  over: later("over"),
};

/** @type {(view: View) => Screen} */
export function phaseScreen(view) {
  const typed = typing(view); // asked for in the lobby, so that it is there in time
  const extras = variants(view);
  const sharing = view.you.shared ? show() : undefined; // this too
  if (sharing === null && view.phase !== "lobby") return connecting();
  const screen = SCREENS[view.phase](view);
  if (view.awaits === "deal") return { ...screen, aside: extras?.betweenGames(view) };
  // Fetched once the word has been seen, while the phone is still awake.
  const isPastTheWord =
    view.round || !takesPart(view) || view.you.seats.some(({ id }) => player(id).ready);
  // During the build-up, all but the screen itself would give the verdict away.
  const isSettled = table.revealed === STAMP;
  const notes = isPastTheWord && isSettled ? show() : null;
  const showsCard = view.phase !== "words" && (isSettled || !view.you.shared);
  const body = [
    notes?.standing(view),
    isSettled && [typed?.refusedDraft(view), extras?.news(view)],
    h("div.stack", { "data-yours": awaitedHere(view).length > 0 }, screen.body),
  ];
  const aside = [
    extras?.inGame(view),
    isSettled && typed?.board(view, screen.listed),
    showsCard &&
      h("div.stack", null, sharing ? sharing.wordAtHand(view) : cardHolders(view).map(card)),
    isSettled && h("p.hint", null, stillInLine(view)),
    takesPart(view) && friendsWhoWait(view),
  ];
  return { ...screen, body, aside };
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
  return {
    body: [
      variants(view)?.podium(view),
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
      seatedHere && addFriendLink(),
    ],
  };
}

/** @type {(view: View) => Screen} */
function clues(view) {
  if (view.awaits === "discussion") return later("discussion")(view);
  const speaker = findPlayer(view.speaker);
  if (view.clue_style || !speaker) {
    return typing(view)?.clues(view) ?? connecting();
  }
  const { shared, seats } = view.you;
  const speaksHere = seats.some((seat) => seat.can?.includes("next"));
  const upNext = findPlayer(view.order[view.order.indexOf(speaker.id) + 1]);
  const youAreNext = !shared && upNext?.id === seats[0]?.id;
  // With Mister White in, the same for all: a neighbour can read it.
  const listen = takesPart(view) && !view.still_in?.white ? "listen" : "listen_to_all";
  const title = headline(about(speaksHere && !shared ? "your_turn" : "speaking", speaker));
  const next = !youAreNext
    ? "up_next"
    : view.mime === upNext?.id
      ? "you_mime_next"
      : "you_are_next";
  return {
    body: [
      view.runoff && h("p.label", null, t("runoff")),
      h("div.hero", null, badge(speaker), title),
      hint(t(view.mime === speaker.id ? "mime_hint" : speaksHere ? "clue_hint" : listen)),
      upNext && h("p.say", null, about(next, upNext)),
    ],
    action: speaksHere && { label: t("done"), run: () => move({ type: "next" }) },
  };
}
