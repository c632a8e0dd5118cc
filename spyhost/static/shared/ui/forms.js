// Forms and their fields.

import { languages, t } from "../text/text.js";
import { h } from "./dom.js";

/** @import {Markup, Props} from "../types.js" */
/** @typedef {(name: string) => string} ValueOf What is in the field of that name. */

const AS_TYPED = { autocomplete: "off", autocorrect: "off", spellcheck: "false" };

/** @type {(label: string, input: Props) => Markup} */
export const field = (label, input) =>
  h("label.field", null, label, h("input", { ...AS_TYPED, ...input }));

/** @type {(submit: (valueOf: ValueOf) => unknown, ...children: Markup[]) => Markup} */
export function form(submit, ...children) {
  /** @type {Props["onsubmit"]} */
  const onsubmit = (event) => {
    event.preventDefault();
    const values = new FormData(event.target);
    submit((name) => `${values.get(name) ?? ""}`);
  };
  return h("form.stack", { onsubmit }, children);
}

/** As Enter would. Safari 15 has no `requestSubmit`. */
export function submitTheForm() {
  const [first] = document.forms;
  if (first.reportValidity()) first.dispatchEvent(new Event("submit", { cancelable: true }));
}

/**
 * @template T
 * @param {string} label
 * @param {[T, string][]} options Each value, and its label.
 * @param {T} current
 * @param {(value: T) => unknown} choose
 */
export function select(label, options, current, choose) {
  /** @type {Props["onchange"]} */
  const onchange = (event) => choose(options[event.target.selectedIndex][0]);
  const rows = options.map(([value, text]) => h("option", { selected: value === current }, text));
  return h("label.field", null, label, h("select", { onchange }, rows));
}

/** @param {(code: string) => unknown} choose */
export const languageSwitch = (choose) =>
  select(t("language"), Object.entries(languages), document.documentElement.lang, choose);
