// Everybody who is still in, whom each points at, and a tap to point.

import { badge } from "../../shared/art/characters.js";
import { move } from "../../shared/moves.js";
import { findPlayer, table } from "../../shared/table.js";
import { accusersOf, mostAccused } from "../../shared/talk.js";
import { about, t } from "../../shared/text/text.js";
import { h } from "../../shared/ui/dom.js";
import { face, faces } from "../moves/faces.js";
import { typing } from "../options/load-typing.js";
import { seatsThatCan, whoIsIt } from "./seats.js";

/** @import {Markup} from "../../shared/types.js" */
/** @import {OwnSeat, Player, View} from "../../shared/wire.js" */

const MOST_UNDER_THE_LAMP = 2;

/** @param {View} view When many are level, none of them stands out. */
export function underTheLamp(view) {
  const accused = mostAccused(view);
  return accused.length > MOST_UNDER_THE_LAMP ? [] : accused;
}

/** @type {(view: View, players: Player[], isCompact: boolean) => Markup} No tile changes size. */
export function suspects(view, players, isCompact) {
  const lit = underTheLamp(view);
  return h(
    "div.suspects",
    { "data-compact": isCompact },
    faces(view, players, (each) => suspect(view, each, lit.includes(each))),
  );
}

/** @type {(view: View, target: Player, isLit: boolean) => Markup} */
function suspect(view, target, isLit) {
  const { id } = target;
  const fingers = accusersOf(view, id).length;
  const notes = [
    finger(view, target),
    fingers > 0 && h("span.unseen", null, t("fingers_here", { n: fingers })),
    target.calls_vote && h("span.unseen", null, t("wants_to_vote")),
    typing(view)?.cluesOf(view, id),
  ];
  const content = face(target, isLit ? "accused" : "idle", notes);
  const marks = {
    key: id,
    "data-lit": isLit,
    "data-fingers": fingers || null,
    "data-calls": target.calls_vote,
  };
  const pointers = seatsThatCan(view, "point").filter(({ targets }) => targets?.includes(id));
  if (!pointers.length) return h("div.tag", marks, content);
  const props = {
    ...marks,
    "aria-pressed": pointers.some((seat) => view.pointing?.[seat.id] === id),
    "data-toggle": true,
    "data-meaning": view.step,
    onclick: () => point(pointers, target),
  };
  return h("button.tag", props, content);
}

/** @type {(view: View, pointer: Player) => Markup} */
function finger({ pointing }, { id }) {
  const target = findPlayer(pointing?.[id]);
  const arrow = target && [badge(target), h("bdi", null, target.name)];
  return [
    h("span.finger", { "aria-hidden": true }, arrow),
    target && h("span.unseen", null, about("finger_at", target)),
  ];
}

/** @type {(seats: OwnSeat[], target: Player) => Promise<void>} */
async function point(seats, target) {
  /** @param {string} id */
  const isPointing = (id) => table.view?.pointing?.[id] === target.id;
  const seat = await whoIsIt(seats, () => about("who_points", target), isPointing);
  if (seat) move({ type: "point", seat, target: isPointing(seat) ? null : target.id });
}
