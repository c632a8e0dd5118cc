// A phone in a classroom: what it shows besides the game.

import { act } from "../../shared/moves.js";
import { player, table } from "../../shared/table.js";
import { namesOf } from "../../shared/text/player-sentences.js";
import { about, t } from "../../shared/text/text.js";
import { button } from "../../shared/ui/buttons.js";
import { h } from "../../shared/ui/dom.js";
import { headline, hint } from "../blocks.js";
import { isGameOn } from "../view.js";
import { pickAFriend, picker } from "./picking.js";

/** @import {OwnSeat, View} from "../../shared/wire.js" */
/** @import {Screen} from "../types.js" */

const GROUP_EMS = 60;

export const entrance = picker;
export const addFriend = pickAFriend;

/** @type {(view: View, screen: Screen) => Screen} */
export function inClass(view, screen) {
  if (view.eyes_front) return eyesFront();
  const whatNext = !isGameOn(view) && hint(t(view.timer ? "pupil.next_game" : "pupil.wait"));
  const { may_pick_again, seats } = view.you;
  const wayBack = may_pick_again && h("div.not-me", null, seats.map(notMe));
  return {
    ...screen,
    body: [whatNext, ownGroup(view), screen.body],
    footer: [screen.footer, wayBack],
  };
}

/** @param {View} view While the cards are read, which is when pupils look for each other. */
function ownGroup({ awaits, players, you: { seats } }) {
  if (awaits !== "ready" || !seats.length) return null;
  const others = players.filter(({ id }) => !seats.some((seat) => seat.id === id));
  const names = others.length > 0 && namesOf(others, GROUP_EMS);
  return names && h("p.own-group", null, t("pupil.group", { names }));
}

/** @param {OwnSeat} seat */
const notMe = ({ id }) =>
  button(
    { label: about("pupil.not_me", player(id)), run: () => act({ type: "leave", seat: id }) },
    ".link",
    id,
  );

/** @returns {Screen} It has no card and no move, and a teacher can tell it from across the room. */
function eyesFront() {
  const eye = () => h("span.eye");
  const eyes = h("div.eyes", { "aria-hidden": true }, eye(), eye());
  return {
    place: "eyes-front",
    body: h("div.eyes-front", null, eyes, headline(t("pupil.eyes_front"))),
  };
}

document.addEventListener("drawn", () => {
  if (table.view?.eyes_front) document.querySelectorAll("dialog").forEach((each) => each.close());
});
