// Small pieces that every page is made of.

import { h, redraw } from "./dom.js";
import { secondsLeft, table } from "./table.js";
import { languages, listOf, t } from "./text.js";

/** @import {Action, Markup, Player, View} from "./types.js" */

const DOUBLE_TAP_MS = 300;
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
];
const ruler = document.createElement("canvas").getContext("2d");
let resting = false;

/** @param {{badge: number}} player */
export function badge({ badge }) {
  const [fill, d] = BADGES[badge];
  return h("svg.badge", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { fill, d }));
}

/**
 * People's text, as large as fits: the style sheet divides the room by `--ems`, its width.
 * @param {string} text
 */
export const fitted = (text) => h("bdi.fit", { style: { "--ems": ems(text) } }, text);

function ems(text) {
  ruler.font = "800 100px system-ui,sans-serif";
  return ruler.measureText(text).width / 95;
}

/**
 * A player's badge and name, and a note about them.
 * @param {Player} player
 * @param {Markup} [note]
 */
export const nameTag = (player, note = !player.online && t("away")) => [
  badge(player),
  h("span.who", null, fitted(player.name), note && h("small", null, note)),
];

/**
 * @param {Action|false|null|undefined} action
 * @param {string} [kind] Its classes, such as `.primary`.
 */
export const button = (action, kind = "") =>
  action &&
  h(`button${kind}`, { type: "button", disabled: !action.run, onclick: action.run }, action.label);

/**
 * The button that does the next thing. It rests after a press, because the second half of a
 * double tap would otherwise land on the thing after that.
 * @param {Action|false|null|undefined} action
 */
export function mainButton(action) {
  function onclick() {
    if (resting) return;
    resting = true;
    setTimeout(() => ((resting = false), redraw()), DOUBLE_TAP_MS);
    action.run();
    redraw();
  }
  const props = { disabled: !action?.run, "aria-disabled": resting, onclick };
  return action && h("button.primary.main", props, action.label);
}

/**
 * @param {string} label
 * @param {Record<string, any>} props Of the input.
 */
export const field = (label, props) =>
  h("label.field", null, label, h("input", { autocomplete: "off", spellcheck: "false", ...props }));

/**
 * @param {(values: Record<string, string>) => unknown} submit
 * @param {...Markup} children
 */
export function form(submit, ...children) {
  function onsubmit(event) {
    event.preventDefault();
    submit(Object.fromEntries(new FormData(event.target)));
  }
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
  const onchange = (event) => choose(options[event.target.selectedIndex][0]);
  const rows = options.map(([value, text]) => h("option", { selected: value === current }, text));
  return h("label.field", null, label, h("select", { onchange }, rows));
}

/** @param {(code: string) => unknown} choose */
export const languageSwitch = (choose) =>
  select(t("language"), Object.entries(languages), document.documentElement.lang, choose);

export const countdown = () =>
  table.view.timer &&
  h(
    "p.timer",
    { role: "timer" },
    secondsLeft(),
    table.view.timer.paused && h("small", null, t("paused")),
  );

export const connectionBanner = () =>
  (table.stopped || table.cutOff) &&
  h("p.banner.say", null, t(table.stopped ? "stopped" : "cut_off"));

/**
 * Names as many as fit on a line, and counts the rest.
 * @param {Player[]} players
 */
export function waitingFor(players) {
  const names = players.map((each) => each.name);
  while (names.length > 1 && ems(names.join(", ")) > 16) names.pop();
  if (names.length < players.length) names.push(t("others", { n: players.length - names.length }));
  return t("waiting_for", { names: listOf(names) });
}

/**
 * What the next deal holds, or why there can be none.
 * @param {View} view
 */
export function dealLine({ players, setup, problem }) {
  if (problem) return t(`problem.${problem}`, { n: 3 - players.filter((p) => !p.removed).length });
  const roles = [
    t("civilians", { n: players.length - setup.spies - setup.white }),
    setup.spies && t("spies", { n: setup.spies }),
    setup.white && t("role.white"),
  ];
  return roles.filter(Boolean).join(t("comma"));
}
