// Everyone in the game, along the bottom of the screen.

import { playersWho } from "../../shared/players.js";
import { moodOfOneOut } from "../../shared/reveal.js";
import { awaited } from "../../shared/table.js";
import { t } from "../../shared/text/text.js";
import { h } from "../../shared/ui/dom.js";
import { portrait, tile, tiles } from "./blocks.js";

/** @import {Mood} from "../../shared/art/portraits.js" */
/** @import {Markup} from "../../shared/types.js" */
/** @import {Player} from "../../shared/wire.js" */
/**
 * `done` is the key of the text that follows a tick.
 * @typedef {{note?: string, done?: string, awaited?: boolean, mood?: Mood}} TileState
 */

/** @type {(first: Player[], stateOf: (player: Player) => TileState) => Markup} The others follow `first`. */
export function roster(first, stateOf) {
  const rest = [...playersWho("in"), ...playersWho("out")].filter((each) => !first.includes(each));
  /** @param {Player} each */
  function tileOf(each) {
    if (each.status === "out" && each.voted === undefined) {
      const note = t("out_as", { role: t(`role.${each.role}`) });
      return h("li.tag.out", { key: each.id }, portrait(each, moodOfOneOut(each), note));
    }
    const { note = false, done, awaited: isAwaited, mood = "idle" } = stateOf(each);
    const shown = done ? `✓ ${t(done)}` : each.online ? note : t("away");
    const ghost = each.status === "out" && `${t("ghost")} · `;
    return tile(each, mood, shown && [ghost, shown], { "data-awaited": isAwaited });
  }
  return tiles([...first, ...rest].map(tileOf));
}

/** @param {string} done For a step in which everyone moves, the key of what the finished have done. */
export function whoHasMoved(done) {
  const late = awaited();
  return roster([], (each) =>
    late.includes(each)
      ? { note: t("waiting"), awaited: true, mood: late.length > 1 ? "idle" : "accused" }
      : { done, mood: "arriving" },
  );
}
