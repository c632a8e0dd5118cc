// What a phone's screens are made of.

import { t } from "../shared/text/text.js";
import { button } from "../shared/ui/buttons.js";
import { h } from "../shared/ui/dom.js";
import { nameTag } from "../shared/ui/names.js";

/** @import {Markup, Maybe} from "../shared/types.js" */
/** @import {Player} from "../shared/wire.js" */

/** @param {string} text */
export const headline = (text) => h("h1.say", null, text);

export const connecting = () => ({ body: headline(t("connecting")) });

/** @param {Maybe<string>} text */
export const hint = (text) => text && h("p.hint.say", null, text);

/** @type {(key: string, run: () => unknown) => Markup} A button that looks like a link. */
export const link = (key, run) => button({ label: t(key), run }, ".link");

/** @type {(players: Player[], note?: (player: Player) => Markup, kind?: string) => Markup} */
export function roster(players, note, kind = "") {
  const rows = players.map((each) => h("li.tag", { key: each.id }, nameTag(each, note?.(each))));
  return h(`ul.roster${kind}`, null, rows);
}
