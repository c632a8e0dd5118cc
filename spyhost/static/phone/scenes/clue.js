// Clues, in turn or all at once. Typed ones are drawn by `options/typing.js`.

import { badge } from "../../shared/art/characters.js";
import { move } from "../../shared/moves.js";
import { findPlayer } from "../../shared/table.js";
import { about, t } from "../../shared/text/text.js";
import { h } from "../../shared/ui/dom.js";
import { connecting, headline, hint } from "../blocks.js";
import { typing } from "../options/load-typing.js";
import { awaitedHere, takesPart } from "../view.js";

/** @import {Player, View} from "../../shared/wire.js" */
/** @import {Scene, Screen} from "../types.js" */

/** @type {Scene} */
export function clue(view) {
  const speaker = !view.clue_style && findPlayer(view.speaker);
  const screen = speaker ? spoken(view, speaker) : typed(view);
  const emoji = awaitedHere(view).length ? "🗣️" : "👂";
  return { ...screen, vibrates: true, emoji, actionEmoji: "👍" };
}

/** @type {Scene} */
export const cluesTogether = (view) => ({ ...typed(view), vibrates: true, actionEmoji: "👍" });

/** @type {Scene} */
const typed = (view) => typing(view)?.clues(view) ?? connecting();

/** @type {(view: View, speaker: Player) => Screen} */
function spoken(view, speaker) {
  const { shared, seats } = view.you;
  const speaksHere = seats.some((seat) => seat.can?.includes("next"));
  const upNext = findPlayer(view.order[view.order.indexOf(speaker.id) + 1]);
  const youAreNext = !shared && upNext?.id === seats[0]?.id;
  // While Mister White is in, all get the same advice, because a neighbour can read it.
  const listen = takesPart(view) && !view.still_in?.white ? "listen" : "listen_to_all";
  const title = headline(about(speaksHere && !shared ? "your_turn" : "speaking", speaker));
  const yourTurnNext = view.mime === upNext?.id ? "you_mime_next" : "you_are_next";
  return {
    body: [
      view.runoff && h("p.label", null, t("runoff")),
      h("div.hero", null, badge(speaker), title),
      hint(t(view.mime === speaker.id ? "mime_hint" : speaksHere ? "clue_hint" : listen)),
      upNext && h("p.say", null, about(youAreNext ? yourTurnNext : "up_next", upNext)),
    ],
    action: speaksHere && { label: t("done"), run: () => move({ type: "next" }) },
  };
}
