// The back of a card, where a list has meanings. Every role's card turns, and sends the same.

import { request } from "../../shared/net/link.js";
import { table } from "../../shared/table.js";
import { t } from "../../shared/text/text.js";
import { ems } from "../../shared/text/width.js";
import { button } from "../../shared/ui/buttons.js";
import { h } from "../../shared/ui/dom.js";
import { fittedWord } from "../../shared/ui/names.js";
import { gameId, isUncovered, uncover } from "./cover.js";

/** @import {Markup} from "../../shared/types.js" */
/** @import {OwnSeat, View} from "../../shared/wire.js" */

const TURNED_MS = 12_000; // for any meaning, or the time would tell its length
/** @type {OwnSeat|null} */
let turned = null;

/** @param {OwnSeat} seat */
const isTurned = (seat) => turned?.id === seat.id && isUncovered(seat);

/** @type {(seat: OwnSeat) => Markup|undefined} Undefined while the front is up. */
export function backOf(seat) {
  if (!isTurned(seat)) return undefined;
  // A card without a meaning says about as much as the others of its list.
  const length = table.view?.meanings ?? "short";
  const text = seat.meaning ?? t(`vocabulary.${seat.word ? "none" : "no_word"}.${length}`);
  const style = { "--square": Math.sqrt(ems(text)) };
  return h(
    "span.back",
    { "data-length": length },
    fittedWord(seat.word ?? t("role.white")),
    h("bdi.meaning", { style }, text),
  );
}

/** @type {(seat: OwnSeat) => Markup} */
export function turnButton(seat) {
  const { view } = table;
  if (!view?.meanings) return null;
  const label = t(isTurned(seat) ? "vocabulary.see_word" : "vocabulary.see_meaning");
  const run = table.cutOff ? undefined : () => turn(view, seat);
  return button({ label, run }, ".turn", gameId() + view.phase);
}

/** @type {(view: View, seat: OwnSeat) => void} */
function turn({ game }, seat) {
  turned = isTurned(seat) ? null : seat;
  uncover(seat, turned ? TURNED_MS : undefined);
  if (isTurned(seat)) request({ type: "turn_card", game, seat: seat.id });
}

/** @type {(view: View, side: "civilian"|"spy") => Markup} At the end of a game. */
export function meaningOf({ words }, side) {
  const text = words?.[`${side}_meaning`];
  return text && h("bdi.meaning.say", { "data-long": ems(text) > 40 }, text);
}

document.addEventListener("drawn", () => {
  document.documentElement.toggleAttribute("data-meanings", !!table.view?.meanings);
  if (turned && !isUncovered(turned)) turned = null;
});
