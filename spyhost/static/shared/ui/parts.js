// Small pieces that every page is made of.

import { STAMP } from "../pacing.js";
import { badge } from "../art/characters.js";
import { h } from "./dom.js";
import "./tap-guard.js";
import { ems } from "../text/sentences.js";
import { isStopped, secondsLeft, table } from "../table.js";
import { languages, t } from "../text/text.js";

/** @import {Action, Markup, Maybe, Props} from "../types.js" */
/** @import {Player, View} from "../wire.js" */

/**
 * People's text, as large as fits: the style sheet divides the room by `--ems`, its width.
 * @param {string} text
 */
export const fitted = (text, width = ems(text)) =>
  h("bdi.fit", { style: { "--ems": width } }, text);

/**
 * A word, with its note in smaller type, as in "Elf (movie)".
 * @param {string} text
 * @param {number} [share] Of its width, on one line. Two lines let a long word be larger.
 */
export function fittedWord(text, share = 1) {
  const [, word = text, note = ""] = /^(.+?)([(（].*[)）])$/.exec(text) ?? [];
  const width = Math.max(share * (ems(word) + ems(note) / 2), ...word.split(" ").map(ems));
  return h("bdi.fit", { style: { "--ems": width } }, word, note && h("small", null, note));
}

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
  const { sign, label, run } = action;
  const onclick = run && (() => run());
  return h(
    `button${kind}`,
    { type: "button", disabled: !run, "data-meaning": meaning, onclick },
    sign,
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

const AS_TYPED = { autocomplete: "off", autocorrect: "off", spellcheck: "false" };

/** @type {(label: string, input: Props) => Markup} */
export const field = (label, input) =>
  h("label.field", null, label, h("input", { ...AS_TYPED, ...input }));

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

/** @param {number} seconds */
export const onTheClock = (seconds) =>
  `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;

/** @param {View} view */
export const countdown = ({ timer }) =>
  timer &&
  table.stage === STAMP &&
  h(
    "p.timer",
    { role: "timer" },
    onTheClock(secondsLeft(timer)),
    timer.paused && h("small", null, t(timer.held ? "held" : "paused")),
  );

/** The laptop's own pages have no Wi-Fi to blame. */
const isOnTheLaptop = () =>
  /^(127\.|localhost$|\[::1)/.test(location.hostname) ||
  (table.view?.you.host && !table.view.you.seats.length);

/** Why the game cannot be reached. */
export const stoppedLine = () =>
  t(
    table.stopped
      ? "stopped"
      : (isStopped() ? "long_cut_off" : "cut_off") + (isOnTheLaptop() ? ".laptop" : ""),
  );

export const connectionBanner = () =>
  (table.stopped || table.cutOff) && h("p.banner.say", null, stoppedLine());
