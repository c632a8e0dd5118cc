// Everyone in the game, along the bottom of the screen.

import { h } from "../../shared/ui/dom.js";
import { moodOfOneOut } from "../../shared/reveal.js";
import { playersWho } from "../../shared/players.js";
import { t } from "../../shared/text/text.js";
import { portrait, tiles } from "./blocks.js";

/** @import {Mood} from "../../shared/art/portraits.js" */
/** @import {Markup} from "../../shared/types.js" */
/** @import {Player} from "../../shared/wire.js" */
/** @typedef {{note?: string, done?: string, awaited?: boolean, mood?: Mood}} Standing `done` is a key. */

/** @type {(first: Player[], standing: (player: Player) => Standing) => Markup} Then the rest. */
export function roster(first, standing) {
  const rest = [...playersWho("in"), ...playersWho("out")].filter((each) => !first.includes(each));
  /** @param {Player} each */
  function tile(each) {
    if (each.status === "out" && each.voted === undefined) {
      const note = t("out_as", { role: t(`role.${each.role}`) });
      return h("li.tag.out", { key: each.id }, portrait(each, moodOfOneOut(each), note));
    }
    const { note = false, done, awaited, mood = "idle" } = standing(each);
    const shown = done ? `✓ ${t(done)}` : each.online ? note : t("away");
    const ghost = each.status === "out" && `${t("ghost")} · `;
    const props = { key: each.id, "data-awaited": awaited };
    return h("li.tag", props, portrait(each, mood, shown && [ghost, shown]));
  }
  return tiles([...first, ...rest].map(tile));
}
