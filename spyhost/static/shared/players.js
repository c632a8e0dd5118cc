// Questions about the players in the view on screen.

import { findPlayer, table, whileSame } from "./table.js";

/** @import {Player, Status} from "./wire.js" */

/** @param {Status} status */
export const playersWho = (status) =>
  table.view?.players.filter((each) => each.status === status) ?? [];

/** Everyone who has a seat, whether or not they sit out. */
export const seated = () => table.view?.players.filter((each) => !each.removed) ?? [];

/** @param {Player} player Whether they would be dealt into the next game. */
export const hasAPlace = ({ removed, sitting_out }) => !removed && !sitting_out;

/** @param {string} id Until they go, or enter or leave a game. */
export const whileSeated = (id) =>
  whileSame(() => [findPlayer(id)?.status, findPlayer(id)?.removed]);
