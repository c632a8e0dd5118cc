// One player gives a clue, aloud or typed.

import { findPlayer, player } from "../../shared/table.js";
import { about, t } from "../../shared/text/text.js";
import { h } from "../../shared/ui/dom.js";
import { boardUnder, runoffSpeakers } from "../board/layout.js";
import { featured, middle, subtitle } from "../parts/blocks.js";
import { roster } from "../parts/roster.js";

/** @import {Player, View} from "../../shared/wire.js" */
/** @import {TileState} from "../parts/roster.js" */
/** @import {Content, Scene} from "../types.js" */

/** @type {Scene} */
export const clue = {
  effect: (view) => (view.speaker === view.mime ? "twist" : "turn"),
  draw(view) {
    const speaker = player(view.speaker ?? "");
    if (!view.clue_style) return spoken(view, speaker);
    return {
      body: boardUnder(about("is_typing", speaker), view),
      status: runoffSpeakers(view) || t("type_on_phone"),
    };
  },
};

/** @type {(view: View, speaker: Player) => Content} */
function spoken(view, speaker) {
  const turn = view.order.indexOf(speaker.id);
  const upNext = findPlayer(view.order[turn + 1]);
  /** @type {(player: Player) => TileState} */
  function stateOf({ id }) {
    const place = view.order.indexOf(id);
    if (place < 0) return {};
    if (view.timed_out?.includes(id)) return { note: t("timed_out") };
    if (place < turn) return { done: "spoke" };
    const note = [t("now"), t("next")][place - turn] ?? `${place + 1}`;
    const mime = id === view.mime ? ` · ${t("twist.mime")}` : "";
    return { note: note + mime, awaited: place === turn };
  }
  const mimes = view.mime === speaker.id;
  const centre = middle(
    mimes
      ? h("p.stamp.twist-name.say", null, t("twist.mime"))
      : h("p.label.say", { key: speaker.id }, t(view.runoff ? "runoff" : "one_clue_from")),
    h("h1.say.spotlight", null, featured(speaker, mimes ? "arriving" : "speaking")),
    subtitle(t(mimes ? "mime_hint" : "clue_hint")),
  );
  return {
    body: [centre, roster(view.order.map(player), stateOf)],
    status: upNext ? about("up_next", upNext) : t("last_clue"),
  };
}
