// Changing one setting: what is shown until the laptop answers, and the controls that do it.

import { h, redraw } from "../shared/dom.js";
import { select } from "../shared/parts.js";
import { act } from "../shared/table.js";
import { t } from "../shared/text.js";

/** @import {Markup} from "../shared/types.js" */
/** @import {Controls, Settings} from "../shared/wire.js" */

/** @type {Partial<Settings>} Changes on their way, so that a second quick tap builds on the first. */
let unanswered = {};

/** @type {(controls: Controls) => Settings} */
export const current = ({ settings }) => ({ ...settings, ...unanswered });

/** @param {Omit<Partial<Settings>, "themes"> & {themes?: string[]|null}} changes Null: the usual ones. */
export async function change(changes) {
  const { themes, ...others } = changes;
  const mine = { ...unanswered, ...others, ...(themes && { themes }) };
  unanswered = mine;
  redraw();
  await act({ type: "settings", ...changes });
  if (unanswered === mine) unanswered = {};
  redraw();
}

/** @param {keyof Settings} name */
export const isUnanswered = (name) => name in unanswered;

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} toggle
 * @param {Markup} [note]
 * @param {Markup} [picture]
 */
export const checkbox = (label, checked, toggle, note, picture) =>
  h(
    "label.check",
    { "data-on": checked },
    h("input", { type: "checkbox", checked, onchange: (event) => toggle(event.target.checked) }),
    h("span.who", null, h("bdi", null, label), note && h("small", null, note)),
    picture,
  );

/**
 * @template {keyof Settings} Name
 * @param {Controls} controls
 * @param {Name} name
 * @param {[Settings[Name], string][]} options
 */
export const setting = (controls, name, options) =>
  select(t(`setting.${name}`), options, current(controls)[name], (value) =>
    change({ [name]: value }),
  );

/**
 * As `setting`, with every choice on show.
 * @template {keyof Settings} Name
 * @param {Controls} controls
 * @param {Name} name
 * @param {[Settings[Name], string][]} options
 */
export function chips(controls, name, options) {
  const label = t(`setting.${name}`);
  const all = options.map(([value, text]) => {
    const props = {
      "aria-pressed": value === current(controls)[name],
      onclick: () => change({ [name]: value }),
    };
    return h("button.chip", props, text);
  });
  return h("div.field", { role: "group", "aria-label": label }, label, h("div.chips", null, all));
}
