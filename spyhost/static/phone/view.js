// Questions about a view, from this phone's side.

import { isPlaying } from "../shared/table.js";

/** @import {View} from "../shared/wire.js" */

/** @param {View} view This phone's seats that the table is waiting for. */
export const awaitedHere = ({ you, awaited = [] }) =>
  you.seats.filter((seat) => awaited.includes(seat.id));

/** @param {View} view Whether anyone on this phone is still in the game. */
export const takesPart = (view) => view.you.seats.some(({ id }) => isPlaying(id));

/** @param {View} view */
export const isInLobby = (view) => view.phase === "lobby";

/** @param {View} view False in the lobby, and once a game is over. */
export const isGameOn = (view) => view.awaits !== "deal";
