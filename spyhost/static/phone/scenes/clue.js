// Clues, in turn or all at once. This much is in the first download, so that a turn never waits for
// the network. `witness.js` adds the rest of a spoken clue, and `options/typing.js` draws typed ones.

import { badge } from "../../shared/art/characters.js";
import { move } from "../../shared/moves.js";
import { findPlayer } from "../../shared/table.js";
import { about, t } from "../../shared/text/text.js";
import { h } from "../../shared/ui/dom.js";
import { connecting, headline } from "../blocks.js";
import { typing } from "../options/load-typing.js";

/** @import {Markup} from "../../shared/types.js" */
/** @import {Player, View} from "../../shared/wire.js" */
/** @import {Screen} from "../types.js" */

/** @param {View} view */
export const speaksHere = ({ you }) => you.seats.some(({ can }) => can?.includes("next"));

/** @type {(view: View, draw?: (speaker: Player) => Markup) => Screen} */
export function clue(view, draw = badge) {
  const speaker = !view.clue_style && findPlayer(view.speaker);
  const screen = speaker ? spoken(view, speaker, draw(speaker)) : typing(view)?.clues(view);
  return { ...(screen ?? connecting()), vibrates: true, actionEmoji: "👍" };
}

/** @type {(view: View, speaker: Player, face: Markup) => Screen} */
function spoken(view, speaker, face) {
  const isYou = speaksHere(view) && !view.you.shared;
  return {
    body: h("div.hero", null, face, headline(about(isYou ? "your_turn" : "speaking", speaker))),
    action: speaksHere(view) && { label: t("done"), run: () => move({ type: "next" }) },
  };
}
