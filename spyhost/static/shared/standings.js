// The standings, as an intermission shows them on every page.

import { table } from "./table.js";

/** @import {Player, View} from "./wire.js" */
/** @typedef {{player: Player, score: number}} Standing */

/**
 * Best first. A game's points are left out until its ending has shown them, and the last game of a
 * match until its podium has.
 * @type {(view: View) => Standing[]}
 */
export function standings({ players, match }) {
  const isUntold = table.frame.share === 0 || match?.podium_pending;
  return players
    .filter(({ removed }) => !removed)
    .map((player) => {
      const { score = 0, gained = 0 } = player;
      return { player, score: Math.max(0, isUntold ? score - gained : score) };
    })
    .sort((a, b) => b.score - a.score);
}
