// Computer players, for a table that is short of people.

import { act } from "../shared/moves.js";
import { seated } from "../shared/players.js";
import { t } from "../shared/text/text.js";

/** @import {Action, Maybe} from "../shared/types.js" */
/** @import {View} from "../shared/wire.js" */

export const standIns = () => seated().filter((each) => each.stand_in);
export const people = () => seated().filter((each) => !each.stand_in);

/** @type {(view: View) => Maybe<Action>} Offered where too few have come, or some sit already. */
export function addStandInAction({ you, problem }) {
  const isWanted = problem === "too_few" || standIns().length > 0;
  const isAllowed = you.controls?.can.includes("add_stand_in");
  return isWanted && isAllowed && { label: t("add_stand_in"), run: addStandIn };
}

export const addStandIn = () => act({ type: "add_stand_in" });

export const removeStandIns = () =>
  Promise.all(standIns().map(({ id }) => act({ type: "remove", player: id })));

/** @type {(view: View) => Maybe<Action>} */
export const removeStandInsAction = ({ phase }) =>
  phase === "lobby" && standIns().length > 0 && { label: t("no_stand_ins"), run: removeStandIns };
