// Which of this phone's seats takes part in the table talk.

import { player, table, whileSame } from "../../shared/table.js";
import { h } from "../../shared/ui/dom.js";
import { nameTag } from "../../shared/ui/names.js";
import { sheet } from "../../shared/ui/overlays.js";

/** @import {OwnSeat, View} from "../../shared/wire.js" */

/** @type {(view: View, move: NonNullable<OwnSeat["can"]>[number]) => OwnSeat[]} */
export const seatsThatCan = ({ you }, move) => you.seats.filter(({ can }) => can?.includes(move));

/**
 * A shared phone asks each time, so that nobody acts under the last holder's name. All of this is
 * public, so it need not be handed over first.
 * @param {OwnSeat[]} seats
 * @param {() => string} question
 * @param {(id: string) => boolean} [isDoingIt] Those who are have a tick, and take it back.
 * @returns {Promise<string|undefined>}
 */
export async function whoIsIt(seats, question, isDoingIt) {
  if (!table.view?.you.shared) return seats[0].id;
  const isStillAsked = whileSame(({ step, you }) => [step, you.seats.map(({ id }) => id)]);
  /** @type {(close: (id?: string) => void) => import("../../shared/types.js").Markup} */
  const choices = (close) =>
    isStillAsked() &&
    seats.map(({ id }) => {
      const props = { "aria-pressed": isDoingIt?.(id), onclick: () => close(id) };
      return h("button.tag", props, nameTag(player(id), false));
    });
  return sheet(question, choices);
}
