// A TV's remote: the arrows move the focus, OK presses, and Back closes what is open.

import { cancelTheKeypad } from "./keypad.js";

const BACK_CODES = [461, 10009]; // LG's and Samsung's
const SIDEWAYS_WEIGHT = 3;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const topmost = () => [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;

const controls = () =>
  [...topmost().querySelectorAll("button, input, select")].flatMap((each) =>
    each instanceof HTMLElement && each.offsetWidth && !each.matches(":disabled") ? [each] : [],
  );

/** @param {Element} element */
function middleOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** @type {(from: Element, arrow: [number, number]) => HTMLElement|undefined} */
function nearest(from, [right, down]) {
  const [x, y] = middleOf(from);
  const ahead = controls().flatMap((control) => {
    const [itsX, itsY] = middleOf(control);
    const forwards = (itsX - x) * right + (itsY - y) * down;
    const sideways = Math.abs((itsX - x) * down + (itsY - y) * right);
    return forwards > 1 ? [{ control, cost: forwards + SIDEWAYS_WEIGHT * sideways }] : [];
  });
  return ahead.sort((a, b) => a.cost - b.cost)[0]?.control;
}

const focused = () => controls().find((each) => each === document.activeElement);

/** @param {KeyboardEvent} event */
function onKey(event) {
  const arrow = ARROWS[event.key];
  const top = topmost();
  const from = focused();
  if (from instanceof HTMLSelectElement && arrow?.[0]) return; // Left and right change its value.
  if (event.key === "Enter" && from?.matches("[type=checkbox]")) {
    from.click();
  } else if (arrow) {
    event.preventDefault();
    (from ? nearest(from, arrow) : controls()[0])?.focus();
  } else if (BACK_CODES.includes(event.keyCode) && top instanceof HTMLDialogElement) {
    event.preventDefault();
    top.close();
  } else if (BACK_CODES.includes(event.keyCode) && cancelTheKeypad()) {
    event.preventDefault();
  }
}

export function listenToTheRemote() {
  addEventListener("keydown", onKey);
  // In a game nothing has the focus until an arrow asks, so that a stray OK does nothing.
  document.addEventListener("drawn", () => {
    if (document.querySelector(".keypad") && !focused()) controls()[0]?.focus();
  });
}
