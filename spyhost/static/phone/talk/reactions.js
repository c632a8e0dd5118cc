// How those who are out take a verdict.

import { badge } from "../../shared/art/characters.js";
import { move } from "../../shared/moves.js";
import { STAMP } from "../../shared/pacing.js";
import { player, table } from "../../shared/table.js";
import { REACTIONS } from "../../shared/talk.js";
import { t } from "../../shared/text/text.js";
import { h } from "../../shared/ui/dom.js";
import { seatsThatCan, whoIsIt } from "./seats.js";

/** @import {Markup} from "../../shared/types.js" */
/** @import {Reaction, View} from "../../shared/wire.js" */

/** @type {(view: View) => Markup} */
export function reactionButtons(view) {
  const seats = seatsThatCan(view, "react");
  if (!seats.length || table.revealed !== STAMP) return null;
  /** @param {Reaction} reaction */
  function choice(reaction) {
    async function onclick() {
      const seat = await whoIsIt(seats, () => t("who_are_you"));
      if (seat) move({ type: "react", seat, reaction });
    }
    const props = {
      "aria-label": t(`reaction.${reaction}`),
      "aria-pressed": seats.some(({ id }) => view.reactions?.[id] === reaction),
      "data-toggle": true,
      "data-meaning": view.step,
      onclick,
    };
    return h("button", props, REACTIONS[reaction]);
  }
  return h("div.row.react", null, /** @type {Reaction[]} */ (Object.keys(REACTIONS)).map(choice));
}

/** @type {(view: View) => Markup} */
export function reactionsSoFar({ reactions = {} }) {
  const rows = Object.entries(reactions).map(([id, reaction]) => {
    const props = { key: reaction, role: "img", "aria-label": t(`reaction.${reaction}`) };
    const who = player(id);
    return h(
      "li.tag",
      { key: id },
      badge(who),
      h("bdi", null, who.name),
      h("span", props, REACTIONS[reaction]),
    );
  });
  return rows.length > 0 && table.revealed === STAMP && h("ul.reactions", null, rows);
}
