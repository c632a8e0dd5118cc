// Between games: the lobby, or the ending of the game that has just been played.

import { table } from "../../shared/table.js";
import { party } from "../connection.js";
import { recapPage } from "../recap/recap.js";
import { ending, podiumInTheLobby } from "./ending/ending.js";
import { isAtThePodium } from "./ending/paging.js";
import { lobby } from "./lobby/lobby.js";

/** @type {import("../types.js").Scene} */
export const deal = {
  draw(view) {
    if (view.recap) return recapPage(view, view.recap);
    if (view.winner) return ending(view);
    return isAtThePodium(view) ? podiumInTheLobby(view) : lobby(view);
  },
  effect(view) {
    const { share } = table.frame;
    if (view.recap) return share === undefined && !party.showingAll && "podium";
    if (view.winner && share === 0) return view.winner;
    return share ? "points" : isAtThePodium(view) && !party.showingAll && "podium";
  },
  music: (view) => (!view.winner || !!view.recap) && "lobby",
};
