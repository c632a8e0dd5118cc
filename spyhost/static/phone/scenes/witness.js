// A clue in turn, with the speaker's portrait, advice, and who is next.

import { character } from "../../shared/art/portraits.js";
import { findPlayer } from "../../shared/table.js";
import { about, t } from "../../shared/text/text.js";
import { h } from "../../shared/ui/dom.js";
import { hint } from "../blocks.js";
import { awaitedHere, takesPart } from "../view.js";
import { clue, speaksHere } from "./clue.js";

/** @import {Markup} from "../../shared/types.js" */
/** @import {View} from "../../shared/wire.js" */
/** @import {Scene} from "../types.js" */

/** @type {Scene} */
export function witness(view) {
  const screen = clue(view, (speaker) => h("div.witness", null, character(speaker, "speaking")));
  const runoff = view.runoff && h("p.label", null, t("runoff"));
  const body = view.clue_style ? screen.body : [runoff, screen.body, advice(view)];
  return { ...screen, body, emoji: awaitedHere(view).length ? "🗣️" : "👂" };
}

/** @type {(view: View) => Markup} */
function advice(view) {
  const { you, order, speaker, mime } = view;
  const upNext = findPlayer(order[order.indexOf(speaker ?? "") + 1]);
  const youAreNext = !you.shared && upNext?.id === you.seats[0]?.id;
  // While Mister White is in, all get the same advice, because a neighbour can read it.
  const listen = takesPart(view) && !view.still_in?.white ? "listen" : "listen_to_all";
  const yourTurnNext = mime === upNext?.id ? "you_mime_next" : "you_are_next";
  return [
    hint(t(mime === speaker ? "mime_hint" : speaksHere(view) ? "clue_hint" : listen)),
    upNext && h("p.say", null, about(youAreNext ? yourTurnNext : "up_next", upNext)),
  ];
}
