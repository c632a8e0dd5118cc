// How near the table is to the majority that opens the vote, or that moves the game on.

import { awaited } from "../../../shared/table.js";
import { callsSoFar } from "../../../shared/talk.js";
import { namesOf } from "../../../shared/text/player-sentences.js";
import { t } from "../../../shared/text/text.js";
import { h } from "../../../shared/ui/dom.js";

/** @import {Markup} from "../../../shared/types.js" */
/** @import {View} from "../../../shared/wire.js" */

/** @type {(label: string, view: View) => Markup} Nothing, while nobody may ask. */
export function majority(label, view) {
  const { asking, needed } = callsSoFar(view);
  const count = asking.length;
  if (!needed) return null;
  const lights = Array.from({ length: needed }, (_, index) => h("i", { "data-on": index < count }));
  return h(
    "p.majority",
    { "data-begun": count > 0 },
    h("span", null, label, " ", h("b", { dir: "ltr" }, `${count} / ${needed}`)),
    h("span.majority-lights", null, lights),
  );
}

/** @type {(view: View) => Markup} Nothing, until somebody asks not to wait any longer. */
export function goingOnWithout(view) {
  const names = callsSoFar(view).asking.length > 0 && namesOf(awaited());
  return names && majority(t("go_on_without", { names }), view);
}
