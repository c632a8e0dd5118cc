// The secret word. It is in the page only while it is uncovered.

import { player, table } from "../../shared/table.js";
import { t } from "../../shared/text/text.js";
import { h } from "../../shared/ui/dom.js";
import { fittedWord } from "../../shared/ui/names.js";
import { pictures, variants } from "../options/load.js";
import { cover, gameId, isUncovered, uncover } from "./cover.js";

/** @import {OwnSeat, View} from "../../shared/wire.js" */

const SHARE_ON_ONE_LINE = 0.65; // A long word may take two.

/** @param {OwnSeat} seat */
const wordFace = ({ word }) => [
  h("small", null, t(word ? "your_word" : "no_word")),
  fittedWord(word ?? t("role.white"), SHARE_ON_ONE_LINE),
];

/** @param {OwnSeat} seat Every role's card has the same lines, so that none stands out. */
export function card(seat) {
  const open = isUncovered(seat);
  const extras = table.view && variants(table.view);
  const secrets = table.view && extras?.secretsOf(table.view, seat);
  const face = open
    ? (extras?.backOf(seat) ?? [
        (table.view && pictures(table.view)?.faceOf(seat)) ?? wordFace(seat),
        secrets,
      ])
    : [h("span.stamp", null, t("top_secret")), h("small", null, t("tap_to_see"))];
  const props = {
    "aria-expanded": open,
    "data-tall": !!secrets,
    // Hiding never waits, except where a double tap would use up the look.
    "data-unguarded": open && !table.view?.you.shared,
    // Each phase puts it elsewhere, perhaps where a thumb is about to land.
    "data-meaning": `${gameId()}${table.view?.phase}`,
    disabled: table.cutOff,
    onclick: open ? cover : () => uncover(seat),
  };
  return [
    h("button.paper.card", props, h("span", { "aria-live": "polite" }, face)),
    extras?.turnButton(seat),
  ];
}

/** @param {View} view One who has left and come back has no card, which would be Mister White's. */
export const cardHolders = ({ you }) =>
  you.seats.filter(({ id, rejoined }) => !rejoined && player(id).status !== "waiting");
