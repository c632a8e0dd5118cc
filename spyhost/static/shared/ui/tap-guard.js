// Keeps a double tap from acting twice. A control is blocked, and ignores presses, for a moment:
//
// - while it lies where the last tap fell, whatever stood there then;
// - after Enter or Space, to those keys;
// - when its `data-meaning` is new, because the game has just changed what it does.
//
// A control that is marked `data-unguarded` is never blocked. A tap on one that is marked
// `data-toggle` blocks itself but no other such, so that a person can change their mind at once.

import { clock } from "../clock.js";

const BLOCKED_MS = 1100;
const FINGER_PX = 10;
const COMPOSING_KEY_CODE = 229;
const CONTROLS = "button, [type=checkbox]";

/** @type {{at: number, point: {x: number, y: number}|null, toggle?: Element|null}|null} */
let lastPress = null; // A key has no point.
let keyIgnored = false;
/** @type {WeakMap<Element, {meaning: string, at: number}>} */
const meanings = new WeakMap();

/** @param {{at: number}|null|undefined} event */
const isRecent = (event) => !!event && clock.performance.now() - event.at < BLOCKED_MS;
const areKeysBlocked = () => isRecent(lastPress) && !lastPress?.point;

/** @param {Element} control */
function liesUnderTheLastTap(control) {
  if (!lastPress?.point || !isRecent(lastPress)) return false;
  const { toggle } = lastPress;
  if (toggle && toggle !== control && control.matches("[data-toggle]")) return false;
  const { x, y } = lastPress.point;
  const box = (control.closest("label") ?? control).getBoundingClientRect();
  return Math.max(box.left - x, x - box.right, box.top - y, y - box.bottom) <= FINGER_PX;
}

/** @param {Element} control */
function hasNewMeaning(control) {
  const meaning = control.getAttribute("data-meaning");
  if (meaning && meanings.get(control)?.meaning !== meaning)
    meanings.set(control, withTime({ meaning }));
  return !!meaning && isRecent(meanings.get(control));
}

/** @type {<Event extends object>(event: Event) => Event & {at: number}} Unblocks later. */
function withTime(event) {
  const at = clock.performance.now(); // read first, so that the timer cannot end too early
  clock.setTimeout(markBlocked, BLOCKED_MS + 10);
  return { ...event, at };
}

/** Shows people and screen readers which controls are blocked. */
function markBlocked() {
  for (const control of document.querySelectorAll(CONTROLS)) {
    const takesKeys = control === document.activeElement || control.matches(".main");
    const isBlocked =
      hasNewMeaning(control) || liesUnderTheLastTap(control) || (takesKeys && areKeysBlocked());
    if (isBlocked && !control.matches("[data-unguarded]"))
      control.setAttribute("aria-disabled", "true");
    else control.removeAttribute("aria-disabled");
  }
}

/** @type {(point: {x: number, y: number}|null, toggle?: Element|null) => void} */
function notePress(point, toggle) {
  lastPress = withTime({ point, toggle });
  setTimeout(markBlocked);
}

/** @param {Event} event */
function ignore(event) {
  event.preventDefault();
  event.stopPropagation();
}

/** @param {MouseEvent} event */
function onClick(event) {
  const control = event.target instanceof Element && event.target.closest(CONTROLS);
  if (!control) return;
  // A key's click, or a script's, is at 0, 0.
  const point = event.clientX || event.clientY ? { x: event.clientX, y: event.clientY } : null;
  const isBlocked = hasNewMeaning(control) || (point && liesUnderTheLastTap(control));
  if (isBlocked && !control.matches("[data-unguarded]")) ignore(event);
  else if (point) notePress(point, control.closest("[data-toggle]"));
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  const target = event.target instanceof Element ? event.target : null;
  const inText = target?.matches("input:not([type=checkbox])");
  // An input method takes Enter to settle on characters. Safari says so only by the key's code.
  const composing = event.isComposing || event.keyCode === COMPOSING_KEY_CODE;
  const presses = !composing && (event.key === "Enter" || (event.key === " " && !inText));
  const isOnKeypad = target?.matches(".keypad *");
  keyIgnored = presses && (event.repeat || (areKeysBlocked() && !isOnKeypad));
  if (keyIgnored) ignore(event);
  else if (presses) notePress(null);
  else if (areKeysBlocked()) {
    lastPress = null; // another key in between: the next press is deliberate
    markBlocked();
  }
}

document.addEventListener("drawn", markBlocked);
addEventListener("click", onClick, true);
addEventListener("keydown", onKeyDown, true);
// Firefox presses a button when Space comes up, whatever became of its going down.
addEventListener("keyup", (event) => keyIgnored && ignore(event), true);
