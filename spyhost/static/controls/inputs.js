// The inputs that change one setting. A change is shown at once, before the laptop has answered.

import { act } from "../shared/moves.js";
import { t } from "../shared/text/text.js";
import { h, redraw } from "../shared/ui/dom.js";
import { select } from "../shared/ui/forms.js";

/** @import {Markup} from "../shared/types.js" */
/** @import {Controls, Request, Settings} from "../shared/wire.js" */

/** @type {Partial<Settings>} Changes on their way, so that a second quick tap builds on the first. */
let unanswered = {};

/** @type {(controls: Controls) => Settings} */
export const current = ({ settings }) => ({ ...settings, ...unanswered });

/** @param {Omit<Partial<Settings>, "themes"> & {themes?: string[]|null}} changes Null: the usual ones. */
export function change(changes) {
  const { themes, ...others } = changes;
  return send({ type: "settings", ...changes }, { ...others, ...(themes && { themes }) });
}

/**
 * Switches one theme or twist, so that it cannot undo what another host has just ticked.
 * @type {(controls: Controls, setting: "themes"|"twists", value: string, on: boolean) => Promise<void>}
 */
export function toggle(controls, setting, value, on) {
  /** @param {string} other A surprise takes the place of the other twists. */
  const isReplaced = (other) => setting === "twists" && on && [other, value].includes("surprise");
  const others = current(controls)[setting].filter((each) => each !== value && !isReplaced(each));
  return send(
    { type: "toggle", setting, value, on },
    { [setting]: on ? [...others, value] : others },
  );
}

/** @type {(message: Request, expected: Partial<Settings>) => Promise<void>} */
async function send(message, expected) {
  const mine = { ...unanswered, ...expected };
  unanswered = mine;
  redraw();
  await act(message);
  if (unanswered === mine) unanswered = {};
  redraw();
}

/** @param {keyof Settings} name */
export const isUnanswered = (name) => name in unanswered;

/** @type {(label: string, checked: boolean, onToggle: (on: boolean) => unknown, note?: Markup, picture?: Markup) => Markup} */
export const checkbox = (label, checked, onToggle, note, picture) =>
  h(
    "label.check",
    { "data-on": checked },
    h("input", { type: "checkbox", checked, onchange: (event) => onToggle(event.target.checked) }),
    h("span.who", null, h("bdi", null, label), note && h("small", null, note)),
    picture,
  );

/** @typedef {<N extends keyof Settings>(controls: Controls, name: N, options: [Settings[N], string][]) => Markup} Chooser */

/** @type {Chooser} */
export const dropDown = (controls, name, options) =>
  select(t(`setting.${name}`), options, current(controls)[name], (value) =>
    change({ [name]: value }),
  );

/** @type {(label: Markup, isChosen: boolean, onclick: () => unknown) => Markup} */
export const chip = (label, isChosen, onclick) =>
  h("button.chip", { "aria-pressed": isChosen, onclick }, label);

/** @type {(label: string, all: Markup) => Markup} */
export const chipRow = (label, all) =>
  h("div.field", { role: "group", "aria-label": label }, label, h("div.chips", null, all));

/** @type {Chooser} As `dropDown`, with every choice on show. */
export const chips = (controls, name, options) =>
  chipRow(
    t(`setting.${name}`),
    options.map(([value, text]) =>
      chip(text, value === current(controls)[name], () => change({ [name]: value })),
    ),
  );

/** @type {(controls: Controls, name: keyof Settings, picture: Markup, hint?: string) => Markup} */
export const tickBox = (controls, name, picture, hint) =>
  checkbox(
    t(`setting.${name}`),
    !!current(controls)[name],
    (on) => change({ [name]: on }),
    hint,
    picture,
  );
