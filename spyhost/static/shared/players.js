// Questions about the players in the view on screen.

import { findPlayer, table, whileSame } from "./table.js";

/** @import {Status} from "./wire.js" */

/** @param {Status} status */
export const playersWho = (status) =>
  table.view?.players.filter((each) => each.status === status) ?? [];

/** Everyone who would be dealt into the next game. */
export const seated = () => table.view?.players.filter((each) => !each.removed) ?? [];

/** @param {string} id Until they go, or enter or leave a game. */
export const whileSeated = (id) =>
  whileSame(() => [findPlayer(id)?.status, findPlayer(id)?.removed]);
