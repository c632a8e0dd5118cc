// A game in pictures, for those who cannot read: the card, and a sign for whatever there is to do.

import { badge } from "../shared/art/characters.js";
import { h } from "../shared/ui/dom.js";
import { fittedWord } from "../shared/ui/names.js";
import { findPlayer, isPlaying, player, table } from "../shared/table.js";
import { t } from "../shared/text/text.js";
import { awaitedHere } from "./blocks.js";
import { hasSeen } from "./card.js";
import { holderOf } from "./holder.js";

/** @import {Markup, Screen} from "../shared/types.js" */
/** @import {OwnSeat, View} from "../shared/wire.js" */

// No pair has either. Every card has a picture, so that none stands out from across the room.
const NO_WORD = "❓";
const NO_PICTURE = "💬";

/** @param {string} emoji */
const sign = (emoji) => h("span.sign", { "aria-hidden": true }, emoji);

/** @type {(seat: OwnSeat) => Markup} */
export function faceOf({ word, picture }) {
  const name = word === null ? t("role.white") : word.replace(picture ?? "", "").trim();
  const emoji = picture ?? (word === null ? NO_WORD : NO_PICTURE);
  return [h("span.picture", { "aria-hidden": !!name }, emoji), fittedWord(name)];
}

/** @type {(view: View) => Markup} What the main button does. */
function signOfTheMove(view) {
  const [awaited] = awaitedHere(view);
  const holder = view.you.shared ? holderOf(view) : awaited;
  const picked = findPlayer(table.draft.pick);
  if (picked) return [sign("👉"), badge(picked)];
  if (view.phase === "clues" || (view.phase === "words" && awaited && hasSeen(holder ?? awaited))) {
    return sign("👍");
  }
  if (!holder) return awaited && [sign("👋"), badge(player(awaited.id))];
  return sign(view.phase === "words" ? "👀" : view.phase === "guess" ? "👍" : "👆");
}

/** @param {View} view What is going on, where no card or character says it. */
function signOfTheMoment(view) {
  const isYours = awaitedHere(view).length > 0;
  if (view.awaits === "clue") return isYours ? "🗣️" : "👂";
  if (view.awaits === "discussion") return "🤔💬";
  if (view.awaits === "hands") return "👉";
  if (view.awaits === "ballots") return isYours ? "🕵️❓" : "⏳";
  return view.awaits === "ready" && !isYours && "🤫";
}

/** @type {(view: View, screen: Screen) => Screen} */
export function withSigns(view, screen) {
  const { action } = screen;
  const isOut = view.you.seats.length > 0 && !view.you.seats.some(({ id }) => isPlaying(id));
  const moment = signOfTheMoment(view);
  const isIdle = isOut && !awaitedHere(view).length;
  return {
    ...screen,
    body: [moment && h("p.moment", null, sign(isIdle ? "🤐" : moment)), screen.body],
    action: action && { ...action, sign: signOfTheMove(view) },
  };
}
