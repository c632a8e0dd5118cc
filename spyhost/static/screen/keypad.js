// Asking for a table's code, with a remote's arrows and OK or with a keyboard.

import { limits } from "../controls/limits.js";
import { h, redraw } from "../shared/dom.js";
import { t } from "../shared/text.js";

/** @import {Markup} from "../shared/types.js" */

let typed = "";

/**
 * @param {(code: string) => void} tryCode
 * @param {string|null} trouble The key of a sentence on why the last code did not do.
 */
export function keypad(tryCode, trouble) {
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
  const keyFor = (key, label, name) =>
    h(
      "button",
      {
        "data-key": key || "BACKSPACE",
        "data-eager": true,
        "aria-label": name,
        onclick: () => press(key),
      },
      label,
    );
  const boxes = Array.from({ length: limits.code_length }, (_, at) =>
    h("b.paper", null, typed[at]),
  );
  return [
    h("h1.say", null, t("tv.which_table")),
    h("p.subtitle.say", null, t(trouble && !typed ? trouble : "tv.code_hint")),
    h("p.typed-code", null, boxes),
    h(
      "div.keypad",
      null,
      [...limits.code_letters].map((letter) => keyFor(letter, letter)),
      keyFor("", "←", t("delete_list")),
    ),
  ];
}

/** @param {KeyboardEvent} event Returns whether the keypad has such a key. */
export function typeOnTheKeypad(event) {
  const keys = [...document.querySelectorAll(".keypad button")];
  const key = keys.find((each) => each.getAttribute("data-key") === event.key.toUpperCase());
  if (key instanceof HTMLElement) key.click();
  return keys.length > 0;
}
