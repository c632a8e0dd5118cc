// Between games: the lobby, or the ending of the game that has just been played.

import { table } from "../../shared/table.js";
import { party } from "../connection.js";
import { recapPage } from "../recap/recap.js";
import { ending, endingEffect } from "./ending/ending.js";
import { isAtTheGala } from "./ending/paging.js";
import { lobby } from "./lobby/lobby.js";

/** @type {import("../types.js").Scene} */
export const deal = {
  draw(view) {
    if (view.recap) return recapPage(view, view.recap);
    return view.winner || isAtTheGala(view) ? ending(view) : lobby(view);
  },
  effect(view) {
    if (view.recap) return table.frame.share === undefined && !party.showingAll && "podium";
    return endingEffect(view);
  },
  music: (view) => (!view.winner || !!view.recap) && "lobby",
};
