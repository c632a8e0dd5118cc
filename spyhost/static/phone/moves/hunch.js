// The private hunch of somebody who is out. Nobody waits for it.

import { findPlayer, player, table } from "../../shared/table.js";
import { about, listOf, t } from "../../shared/text/text.js";
import { button } from "../../shared/ui/buttons.js";
import { h } from "../../shared/ui/dom.js";
import { hint } from "../blocks.js";
import { seatsThatCan } from "../talk/seats.js";
import { askWhoHolds, handTo, holderOf } from "./holder.js";
import { pickPlayer } from "./pick-player.js";

/** @import {Markup} from "../../shared/types.js" */
/** @import {View} from "../../shared/wire.js" */
/** @import {Screen} from "../types.js" */

/** @type {(view: View) => Screen|undefined} It opens by itself only in place of a ballot. */
export function hunchScreen(view) {
  const seats = seatsThatCan(view, "hunch");
  const opens = !view.you.shared && view.awaits === "ballots";
  const seat = seats.find((each) => each === holderOf(view) || (opens && !each.hunch));
  const mayScore = view.match && view.voting !== "hands";
  const advice = !mayScore ? "hunch_for_fun" : view.runoff ? "hunch_in_a_runoff" : "hunch_hint";
  return seat && pickPlayer(view, seat, "hunch", t("hunch_now"), t(advice));
}

/** @type {(view: View) => Markup} */
export function hunchOffer(view) {
  const seats = seatsThatCan(view, "hunch");
  const { shared } = view.you;
  if (!seats.length || holderOf(view) || table.draft.sending) return null;
  const named = !shared && findPlayer(seats[0].hunch);
  const run = async () => handTo(shared ? await askWhoHolds(seats) : seats[0]);
  const names = seats.filter((seat) => seat.hunch).map(({ id }) => player(id).name);
  return [
    shared && names.length > 0 && hint(t("hunches_given", { names: listOf(names) })),
    named && h("p", null, about("your_hunch_is", named)),
    button({ label: t(named ? "change_hunch" : "give_a_hunch"), run }),
  ];
}

/** @type {(view: View) => Markup} Once the game is over, and every role is known. */
export function hunchesGiven({ hunches = {} }) {
  const rows = Object.entries(hunches).map(([id, named]) => {
    const { name, role } = player(named);
    const sentence = t("who_suspected", { who: player(id).name, name });
    const verdict = t(role === "civilian" ? "wrong" : "right");
    return h("li.bar", { key: id }, h("span", null, sentence), h("b.label", null, verdict));
  });
  const title = h("h2.label", null, t("last_hunches"));
  return rows.length > 0 && h("section.paper.pad.hunches", null, title, h("ul", null, rows));
}
