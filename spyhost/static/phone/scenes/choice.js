// The Judge or the Avenger chooses who goes out.

import { awaited } from "../../shared/table.js";
import { about, t } from "../../shared/text/text.js";
import { h } from "../../shared/ui/dom.js";
import { headline } from "../blocks.js";
import { forTheHolder } from "../moves/holder.js";
import { pickPlayer } from "../moves/pick-player.js";

/** @import {OwnSeat} from "../../shared/wire.js" */
/** @import {Scene} from "../types.js" */

/** @type {Scene} */
export function choice(view) {
  const [chooser] = awaited();
  const kind = view.choice;
  /** @param {OwnSeat} seat */
  const choose = (seat) => pickPlayer(view, seat, "choose", t(`choose.${kind}`), t("choice_hint"));
  const others = {
    body: [h("p.label", null, t(`twist.${kind}`)), headline(about(`chooses.${kind}`, chooser))],
  };
  return { ...(forTheHolder(view, choose, t(`twist.${kind}`)) ?? others), isVerdictOpen: true };
}
