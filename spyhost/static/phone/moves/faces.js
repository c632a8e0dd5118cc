// Players as large faces, to choose from in a vote or to point at in a discussion.

import { character } from "../../shared/art/portraits.js";
import { ems } from "../../shared/text/width.js";
import { h } from "../../shared/ui/dom.js";
import { fitted } from "../../shared/ui/names.js";

/** @import {Mood} from "../../shared/art/portraits.js" */
/** @import {Markup, Props} from "../../shared/types.js" */
/** @import {Player, View} from "../../shared/wire.js" */

const LONGEST_NAME_OF_THREE_EMS = 7;

/** @type {(view: View, players: Player[]) => number} Typed clues need a whole row. */
function facesInARow({ clue_style }, players) {
  if (clue_style) return 1;
  const isTight = players.some(({ name }) => ems(name) > LONGEST_NAME_OF_THREE_EMS);
  return isTight || players.length <= 4 ? 2 : 3;
}

/** @type {(view: View, players: Player[], tile: (player: Player) => Markup, props?: Props) => Markup} */
export function faces(view, players, tile, props) {
  const layout = { "data-across": facesInARow(view, players), "data-few": players.length <= 4 };
  return h("div.roster.faces", { ...layout, ...props }, players.map(tile));
}

/** @type {(player: Player, mood: Mood, note?: Markup) => Markup} What a tile holds. */
export const face = (player, mood, note) => [
  h("span.mugshot", null, character(player, mood)),
  h("span.who", null, fitted(player.name), note && h("small", null, note)),
];
