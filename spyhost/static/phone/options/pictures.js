// A game in pictures, for those who cannot read: the card, and a sign for whatever there is to do.

import { badge } from "../../shared/art/characters.js";
import { findPlayer, player, table } from "../../shared/table.js";
import { t } from "../../shared/text/text.js";
import { h } from "../../shared/ui/dom.js";
import { fittedWord } from "../../shared/ui/names.js";
import { holderOf } from "../moves/holder.js";
import { awaitedHere, takesPart } from "../view.js";

/** @import {Markup} from "../../shared/types.js" */
/** @import {OwnSeat, View} from "../../shared/wire.js" */
/** @import {Screen} from "../types.js" */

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

/** @type {(view: View, screen: Screen) => Markup} What the main button does. */
function signOfTheAction(view, { actionEmoji }) {
  const [awaited] = awaitedHere(view);
  const holder = view.you.shared ? holderOf(view) : awaited;
  const picked = findPlayer(table.draft.pick);
  if (picked) return [sign("👉"), badge(picked)];
  if (actionEmoji) return sign(actionEmoji);
  return holder ? sign("👆") : awaited && [sign("👋"), badge(player(awaited.id))];
}

/** @type {(view: View, screen: Screen) => Screen} */
export function withSigns(view, screen) {
  const { action, emoji } = screen;
  const isIdle = view.you.seats.length > 0 && !takesPart(view) && !awaitedHere(view).length;
  return {
    ...screen,
    body: [emoji && h("p.moment", null, sign(isIdle ? "🤐" : emoji)), screen.body],
    action: action && { ...action, sign: signOfTheAction(view, screen) },
  };
}
