// The lamp, and who sits under it: the most accused, or else the impostors that are still hidden.

import { INK } from "../../../shared/art/colours.js";
import { flat, line, outlined } from "../../../shared/art/paths.js";
import { character } from "../../../shared/art/portraits.js";
import { accusersOf } from "../../../shared/talk.js";
import { listOf, t } from "../../../shared/text/text.js";
import { h } from "../../../shared/ui/dom.js";
import { SUSPECT } from "../../parts/drawings.js";
import { fittedDisplay } from "../../typeface/fitting.js";

/** @import {Markup} from "../../../shared/types.js" */
/** @import {Player, View} from "../../../shared/wire.js" */

export const MOST_UNDER_THE_LAMP = 3;

const SHADE = h(
  "svg.lamp-shade",
  { viewBox: "0 0 60 26", stroke: INK, "stroke-linejoin": "round", "stroke-linecap": "round" },
  outlined("#aab1c2", "M26 1h8v7h-8z"),
  outlined("#2f9e6b", "M2 21Q7 6 30 6t28 15z"),
  flat("#0003", "M36 7q17 2 21 14H47q-1-10-11-14z"),
  line("M11 16q4-6 13-7", 1.4, "#b6f7cd"),
  outlined("#fff6c9", "M2 21a28 3.5 0 0 0 56 0 28 3.5 0 0 0-56 0"),
  flat("#fff", "M24 18.5a6 5 0 0 0 12 0z"),
);

const LIGHT = Object.freeze(h("div", null, h("i.lamp-light"), SHADE));
const UNKNOWN = Object.freeze(h("div", null, SUSPECT));

/** @type {(view: View, lit: Player[], swings: boolean) => Markup} In a crowd it would never rest. */
export function lamp(view, lit, swings) {
  // A new key swings the lamp, each time that it finds somebody else.
  const swing = { key: swings && lit.length === 1 ? lit[0].id : "", "aria-hidden": true };
  const { spies = 0, white } = view.still_in ?? {};
  const faces = lit.length
    ? lit.map((each) => h("div.sweating", { key: each.id }, character(each, "accused")))
    : Array(Math.min(MOST_UNDER_THE_LAMP, spies + Number(!!white))).fill(UNKNOWN);
  return [
    h("div.hanging-lamp", { ...swing, "data-scenery": true }, LIGHT),
    h("div.lit-faces", { "data-faces": faces.length }, faces),
  ];
}

/** @type {(view: View, lit: Player[]) => Markup} */
export function deskSign(view, lit) {
  if (!lit.length) return stillHidden(view);
  const names = lit.map((each) => h("b", null, fittedDisplay(each.name)));
  const count = t("pointed_at_by", { n: accusersOf(view, lit[0].id).length });
  const style = { "--lit": lit.length };
  return h("p.desk-sign.most-accused", { style }, h("span", null, names), h("small", null, count));
}

/** @param {View} view */
function stillHidden({ still_in }) {
  const { spies = 0, white, imposter } = still_in ?? {};
  const who = [
    spies ? t("spies", { n: spies }) : "",
    white ? t(imposter ? "one_imposter" : "one_white") : "",
  ];
  const text = [h("small", null, t("still_hidden")), h("b", null, listOf(who.filter(Boolean)))];
  return h("p.desk-sign.still-hidden", null, text);
}
