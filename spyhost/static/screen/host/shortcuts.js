// Space does the next thing, F is full screen, and M mutes.

import { toggleMute } from "../audio/playback.js";
import { typeOnTheKeypad } from "../tv/keypad.js";
import { hasLessonJustEnded } from "./lesson.js";

// Someone who tabbed to a button means that button. A click leaves the focus behind by accident.
let isTabbing = false;

export function toggleFullScreen() {
  // Safari has only the prefixed names before 16.4.
  /** @type {Document & {webkitFullscreenElement?: Element, webkitExitFullscreen?: () => void}} */
  const page = document;
  /** @type {HTMLElement & {webkitRequestFullscreen?: () => void}} */
  const root = document.documentElement;
  if (page.fullscreenElement) page.exitFullscreen?.();
  else if (page.webkitFullscreenElement) page.webkitExitFullscreen?.();
  else if (!root.requestFullscreen?.().catch(() => {})) root.webkitRequestFullscreen?.();
}

/** @param {KeyboardEvent} event On a layout with no Latin letters, the letter at that key's place. */
function keyOf({ key, code }) {
  const isAnotherScript = /^Key/.test(code) && !/^[ -~]$/.test(key);
  return (isAnotherScript ? code.slice(3) : key).toLowerCase();
}

/** @param {KeyboardEvent} event */
const hasModifier = ({ ctrlKey, metaKey, altKey }) => ctrlKey || metaKey || altKey;

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (hasModifier(event)) return; // Alt+Tab must not count as tabbing.
  const key = keyOf(event);
  // A dialog leaves the focus behind too, on the button that opened it.
  const inDialog = !!document.querySelector("dialog[open]");
  isTabbing = !inDialog && (isTabbing || key === "tab");
  if (key === "f" && document.querySelector(".ways-to-tv")) toggleFullScreen(); // That dialog says to press F.
  if (inDialog || typeOnTheKeypad(key)) return;
  if (key === " ") onSpace(event, document);
  else if (key === "f") toggleFullScreen();
  else if (key === "m") toggleMute();
}

/** @type {(event: KeyboardEvent, page: Document) => void} */
function onSpace(event, page) {
  const focused = /** @type {HTMLElement|null} */ (page.activeElement);
  const isChosenAlready = focused?.matches(".presets [aria-pressed=true]");
  if (isTabbing && focused?.closest("button, a") && !isChosenAlready) return;
  event.preventDefault();
  focused?.blur();
  const main = document.querySelector("button.main");
  if (main instanceof HTMLElement && !hasLessonJustEnded()) main.click();
}

/** @param {Document} page The phone page beside the big screen, which keeps the focus once clicked. */
export function listenForSpaceIn(page) {
  page.addEventListener("pointerdown", () => (isTabbing = false));
  page.addEventListener("keydown", (event) => {
    if (hasModifier(event)) return;
    isTabbing ||= event.key === "Tab";
    const isInUse = page.querySelector("dialog[open], input:focus, select:focus");
    if (event.key === " " && !isInUse) onSpace(event, page);
  });
}

export function listenForKeys() {
  addEventListener("pointerdown", () => (isTabbing = false));
  addEventListener("keydown", onKey);
}
