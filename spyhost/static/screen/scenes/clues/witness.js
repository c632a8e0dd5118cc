// A spoken clue: one witness at the microphone, and the others in the stalls in their order.

import { character } from "../../../shared/art/portraits.js";
import { playersWho } from "../../../shared/players.js";
import { moodOfOneOut } from "../../../shared/reveal.js";
import { findPlayer, player } from "../../../shared/table.js";
import { about, t } from "../../../shared/text/text.js";
import { h } from "../../../shared/ui/dom.js";
import { headline, saidInBoth } from "../../parts/blocks.js";
import { secondLine } from "../../second-language.js";
import { fittedDisplay } from "../../typeface/fitting.js";

/** @import {Markup} from "../../../shared/types.js" */
/** @import {Player, View} from "../../../shared/wire.js" */
/** @import {Content} from "../../types.js" */

const MOST_IN_THE_STALLS = 10;
/** Of a larger table, only the next few are shown. */
const NEXT_FEW = 5;
const SCENERY = ["floor", "drape", "drape", "valance"].map((part) => h(`div.clue-hall-${part}`));

/** @type {(view: View, speaker: Player) => Content} */
export function witness(view, speaker) {
  const upNext = findPlayer(view.order[view.order.indexOf(speaker.id) + 1]);
  const mimes = view.mime === speaker.id;
  const call = t(mimes ? "twist.mime" : view.runoff ? "runoff" : "one_clue_from");
  const hint = t(mimes ? "mime_hint" : "clue_hint");
  const stand = h(
    "div.witness-stand",
    null,
    h(
      "div.witness-figure",
      { key: speaker.id },
      character(speaker, mimes ? "arriving" : "speaking"),
    ),
    h("div.witness-desk"),
    h("div.microphone"),
  );
  const words = h(
    "div.witness-words",
    { key: speaker.id },
    saidInBoth(mimes ? "p.stamp" : "p.label", call),
    headline(fittedDisplay(speaker.name)),
    h("p.witness-hint", null, hint, secondLine(hint)),
  );
  return {
    backdrop: h("div.clue-hall", null, SCENERY),
    body: [
      h("section.witness", { "data-mime": mimes, "data-settles": true }, stand, words),
      stalls(view),
    ],
    faces: upNext ? [upNext] : [],
    status: upNext ? about("up_next", upNext) : t("last_clue"),
  };
}

/** @type {(view: View, player: Player, turn: number) => string} */
function noteOn(view, { id, status, role, online, absent }, turn) {
  if (status === "out") return t("out_as", { role: t(`role.${role}`) });
  const place = view.order.indexOf(id);
  if (view.timed_out?.includes(id)) return t("timed_out");
  if (absent) return t("sitting_out");
  if (place >= 0 && place < turn) return `✓ ${t("spoke")}`;
  if (!online) return t("away");
  if (place < 0) return "";
  const when = [t("now"), t("next")][place - turn] ?? `${place + 1}`;
  return id === view.mime ? `${when} · ${t("twist.mime")}` : when;
}

/** @type {(view: View) => Markup} */
function stalls(view) {
  const turn = view.order.indexOf(view.speaker ?? "");
  const rest = [...playersWho("in"), ...playersWho("out")];
  const everyone = [...new Set([...view.order.map(player), ...rest])];
  /** @type {(player: Player, place: number) => Markup} */
  function seat(each, place) {
    const isOut = each.status === "out";
    const isToCome = place > turn && place < view.order.length;
    return h(
      "li",
      { key: each.id, "data-turn": isOut ? "out" : place === turn ? "now" : isToCome && "later" },
      character(each, isOut ? moodOfOneOut(each) : "idle"),
      h("p", null, fittedDisplay(each.name), h("small", null, noteOn(view, each, turn))),
    );
  }
  const first = Math.max(0, Math.min(turn + 1, view.order.length - NEXT_FEW));
  const all = everyone.map(seat);
  const shown = all.length > MOST_IN_THE_STALLS ? all.slice(first, first + NEXT_FEW) : all;
  const props = { style: { "--columns": shown.length }, "data-few": shown !== all };
  return h("ol.stalls", props, shown);
}
