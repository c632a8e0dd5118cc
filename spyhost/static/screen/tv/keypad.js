// Asking for a table's code, with a remote's arrows and OK or with a keyboard.

import { limits } from "../../controls/limits.js";
import { keepForReload } from "../../shared/storage.js";
import { table } from "../../shared/table.js";
import { t } from "../../shared/text/text.js";
import { button } from "../../shared/ui/buttons.js";
import { h, redraw } from "../../shared/ui/dom.js";
import { party, tryCode } from "../connection.js";
import { headline } from "../parts/blocks.js";

/** @import {Markup} from "../../shared/types.js" */

let typed = "";

/** The table that Cancel leads back to. */
const cameFrom = () => history.state?.cameFrom;

/** @param {string} code The table that is on show. */
export function askForAnotherTable(code) {
  keepForReload({ cameFrom: code });
  tryCode("");
}

/** Before each drawing. Once a table is on show, Cancel has nowhere to lead back to. */
export function updateKeypad() {
  if (table.view && cameFrom()) keepForReload({ cameFrom: null });
}

/** Returns whether there is a table to go back to. */
export function cancelTheKeypad() {
  const code = cameFrom();
  if (!code) return false;
  typed = "";
  keepForReload({ cameFrom: null });
  tryCode(code);
  redraw();
  return true;
}

export function keypad() {
  const { whyNoTable } = party;
  /** @param {string} key A letter, or nothing to take the last one back. */
  function press(key) {
    typed = key ? typed + key : typed.slice(0, -1);
    if (typed.length === limits.code_length) {
      tryCode(typed);
      typed = "";
    }
    redraw();
  }
  /** @type {(key: string, label: string, name?: string) => Markup} */
  function keyFor(key, label, name) {
    const props = { "data-key": key || "BACKSPACE", "data-unguarded": true, "aria-label": name };
    return h("button", { ...props, onclick: () => press(key) }, label);
  }
  const boxes = Array.from({ length: limits.code_length }, (_, at) =>
    h("b.paper", null, typed[at]),
  );
  const letters = [...limits.code_letters].map((letter) => keyFor(letter, letter));
  return [
    headline(t("tv.which_table")),
    h("p.subtitle.say", null, t(whyNoTable && !typed ? whyNoTable : "tv.code_hint")),
    h("p.centred-row.typed-code", null, boxes),
    h("div.keypad", null, letters, keyFor("", "←", t("delete_list"))),
    cameFrom() && h("p", null, button({ label: t("cancel"), run: cancelTheKeypad })),
  ];
}

/** @param {string} key Returns whether the keypad is on show. */
export function typeOnTheKeypad(key) {
  const keys = [...document.querySelectorAll(".keypad button")];
  const pressed = keys.find((each) => each.getAttribute("data-key") === key.toUpperCase());
  if (pressed instanceof HTMLElement) pressed.click();
  if (key === "escape") cancelTheKeypad();
  return keys.length > 0;
}
