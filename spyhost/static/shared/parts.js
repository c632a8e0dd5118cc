// Small pieces that every page is made of.

import { h } from "./dom.js";
import "./rest.js";
import { ems } from "./sentences.js";
import { secondsLeft, STAMP, table } from "./table.js";
import { languages, t } from "./text.js";

/** @import {Action, Markup, Maybe, Props} from "./types.js" */
/** @import {Player, View} from "./wire.js" */

const BADGES = [
  ["#ffc93c", "M12 1l3 7.5 8 .5-6 5.5 2 8-7-4.5-7 4.5 2-8L1 9l8-.5z"],
  ["#4fb3ff", "M12 2a10 10 0 1 0 .01 0z"],
  ["#6fdc7a", "M12 2l11 19H1z"],
  ["#ff8fc1", "M12 22C-6 10 5-3 12 6c7-9 18 4 0 16z"],
  ["#ff9447", "M3 3h18v18H3z"],
  ["#b79bff", "M12 1l10 11-10 11L2 12z"],
  ["#48e0d0", "M12 1C0 15 5 23 12 23s12-8 0-22z"],
  ["#f5f5f5", "M15 2a10 10 0 1 0 7 15A10 10 0 0 1 15 2z"],
  ["#d6f04a", "M15 1L3 14h7l-2 9L21 9h-7z"],
  ["#d9a273", "M1 5l6 6 5-8 5 8 6-6-3 16H4z"],
  ["#ff7a70", "M8 2h8v6h6v8h-6v6H8v-6H2V8h6z"],
  ["#93a9c9", "M3 2h18v10q0 7-9 11-9-4-9-11z"],
  ["#ffe9a8", "M12 1l11 10h-3v11H4V11H1z"],
  ["#a8e6ff", "M6 20a5 5 0 0 1 0-10 6 6 0 0 1 12 0 5 5 0 0 1 0 10z"],
  ["#3fbf8f", "M2 22C0 6 10 2 22 2c0 14-6 21-20 20z"],
  ["#f06bf0", "M4 2h16l-6 10 6 10H4l6-10z"],
  ["#ffc4a3", "M1 6l5 4c6-8 13-4 17 2-4 6-11 10-17 2l-5 4z"],
  ["#8190ff", "M12 1l10 11h-6v10H8V12H2z"],
  ["#c2ffd0", "M4 2h18l-5 6 5 6H8v9H4z"],
  ["#d4b32a", "M1 3l11 6 11-6v18l-11-6-11 6z"],
];

/** @param {{badge: number}} player */
export function badge({ badge }) {
  const [fill, d] = BADGES[badge % BADGES.length];
  return h("svg.badge", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { fill, d }));
}

/**
 * People's text, as large as fits: the style sheet divides the room by `--ems`, its width.
 * @param {string} text
 */
export const fitted = (text) => h("bdi.fit", { style: { "--ems": ems(text) } }, text);

/** @param {Player} player */
const standingOf = ({ online, stand_in }) => (stand_in ? t("stand_in") : !online && t("away"));

/**
 * A player's badge and name, and a note about them.
 * @param {Player} player
 * @param {Markup} [note]
 */
export const nameTag = (player, note = standingOf(player)) => [
  badge(player),
  h("span.who", null, fitted(player.name), note && h("small", null, note)),
];

/**
 * @param {Maybe<Action>} action
 * @param {string} [kind] Its classes, such as `.primary`.
 * @param {string|number|null} [meaning] It rests whenever this is new: see `rest.js`.
 */
export function button(action, kind = "", meaning = null) {
  if (!action) return null;
  const { label, run } = action;
  const onclick = run && (() => run());
  return h(
    `button${kind}`,
    { type: "button", disabled: !run, "data-meaning": meaning, onclick },
    label,
  );
}

/** @param {Maybe<Action>} action The next thing, which is another at every step of the game. */
export function mainButton(action, kind = ".primary") {
  const { view, stage } = table;
  return button(action, `${kind}.main`, view && `${view.table} ${view.step} ${stage === STAMP}`);
}

/**
 * The buttons of a sheet that closes when one of them is pressed.
 * @param {Maybe<Action>[]} actions
 * @param {() => void} close
 */
export const closingButtons = (actions, close) =>
  actions.map((action) => {
    if (!action || !action.run) return button(action);
    const { label, run } = action;
    function closeAndRun() {
      close();
      run();
    }
    return button({ label, run: closeAndRun });
  });

/** @type {(label: string, input: Props) => Markup} */
export const field = (label, input) =>
  h("label.field", null, label, h("input", { autocomplete: "off", spellcheck: "false", ...input }));

/**
 * @param {(valueOf: (name: string) => string) => unknown} submit
 * @param {...Markup} children
 */
export function form(submit, ...children) {
  /** @type {Props["onsubmit"]} */
  const onsubmit = (event) => {
    event.preventDefault();
    const values = new FormData(event.target);
    submit((name) => `${values.get(name) ?? ""}`);
  };
  return h("form.stack", { onsubmit }, children);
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

/** @param {View} view */
export const countdown = ({ timer }) =>
  timer &&
  h(
    "p.timer",
    { role: "timer" },
    secondsLeft(timer),
    timer.paused && h("small", null, t(timer.held ? "held" : "paused")),
  );

export const connectionBanner = () =>
  (table.stopped || table.cutOff) &&
  h("p.banner.say", null, t(table.stopped ? "stopped" : "cut_off"));
