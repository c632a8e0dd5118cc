// Computer players, for a table that is short of people.

import { act } from "../shared/moves.js";
import { seated } from "../shared/players.js";
import { t } from "../shared/text/text.js";

/** @import {Action, Maybe} from "../shared/types.js" */
/** @import {Player, View} from "../shared/wire.js" */

export const computerPlayers = () => seated().filter((each) => each.stand_in);
export const hasComputerPlayers = () => computerPlayers().length > 0;
export const people = () => seated().filter((each) => !each.stand_in);

/** @type {(view: View) => Maybe<Action>} Offered where too few have come, or some sit already. */
export function addComputerPlayerAction({ you, problem }) {
  const isWanted = problem === "too_few" || hasComputerPlayers();
  const isAllowed = you.controls?.can.includes("add_stand_in");
  return isWanted && isAllowed && { label: t("add_stand_in"), run: addComputerPlayer };
}

/** @param {View} view Beside the way to add one. */
export const typedCluesWarning = ({ clue_style }) => !clue_style && t("stand_in_makes_typed");

/** @param {View} view What is different while they are seated. */
export function computerPlayersLine({ left_out: n, problem }) {
  if (problem === "unknown_words") return t("stand_ins_need_a_theme");
  return n ? t("stand_ins_leave_out", { n }) : t("stand_ins_hint");
}

/** @param {Player} player */
export const temperNote = ({ temper }) => temper && t(`temper.${temper}`);

export const addComputerPlayer = () => act({ type: "add_stand_in" });

export const removeComputerPlayers = () =>
  Promise.all(computerPlayers().map(({ id }) => act({ type: "remove", player: id })));

/** @type {(view: View) => Maybe<Action>} */
export const removeComputerPlayersAction = ({ phase }) =>
  phase === "lobby" &&
  hasComputerPlayers() && { label: t("no_stand_ins"), run: removeComputerPlayers };
