// A dossier for each player. It shows only who they are and whether they have looked.

import { character } from "../../../shared/art/portraits.js";
import { playersWho } from "../../../shared/players.js";
import { t } from "../../../shared/text/text.js";
import { h } from "../../../shared/ui/dom.js";
import { displayEms, fittedDisplay } from "../../typeface/fitting.js";

/** @import {Markup} from "../../../shared/types.js" */
/** @import {Player, View} from "../../../shared/wire.js" */

const TILTS = [-2.5, 1.5, -1, 2.5, 1, -2, 2];
const DEALING_MS = 900;

/** @type {(view: View) => Markup} */
export function dossiers({ game }) {
  const players = playersWho("in");
  const columns = players.length <= 4 ? 2 : players.length <= 9 ? 3 : 4;
  const rows = Math.ceil(players.length / columns);
  /** @type {(player: Player, place: number) => Markup} */
  function dossier(player, place) {
    const hasLooked = !!player.ready;
    const note = t(hasLooked ? "seen" : player.online ? "waiting" : "away");
    const style = {
      "--tilt": `${TILTS[place % TILTS.length] / (rows > 3 ? 2 : 1)}deg`,
      "--column": place % columns,
      "--row": Math.floor(place / columns) - (rows - 1) / 2,
      "--delay": `${Math.round((place * DEALING_MS) / players.length)}ms`,
      "--note-ems": displayEms(note.toUpperCase()),
    };
    return h(
      "li",
      { key: player.id, style, "data-awaited": !hasLooked },
      h(
        "div.dossier",
        null,
        h("p.dossier-name", null, fittedDisplay(player.name)),
        h("span.dossier-photo", null, character(player, hasLooked ? "arriving" : "idle")),
        h(hasLooked ? "b.dossier-stamp" : "span.dossier-blank", null, note),
      ),
    );
  }
  const style = { "--columns": columns, "--rows": rows };
  return h("ul.dossiers", { key: game, style }, players.map(dossier));
}
