// Space does the next thing, F is full screen, and M mutes.

import { typeOnTheKeypad } from "./keypad.js";
import { toggleSound } from "./sounds.js";

export function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen?.();
  else document.documentElement.requestFullscreen?.().catch(() => {});
}

export function listenForKeys() {
  // Someone who tabbed to a button means that button. A click leaves the focus behind by accident.
  let tabbing = false;
  addEventListener("pointerdown", () => (tabbing = false));
  addEventListener("keydown", (event) => {
    tabbing ||= event.key === "Tab";
    // A dialog leaves the focus behind too, on the button that opened it.
    const inDialog = !!document.querySelector("dialog[open]");
    if (inDialog) tabbing = false;
    if (event.key === "f" && document.querySelector(".ways-to-tv")) toggleFullScreen(); // as it says
    if (inDialog || event.ctrlKey || event.metaKey || event.altKey) return;
    if (typeOnTheKeypad(event)) return;
    const key = event.key.toLowerCase();
    const focused = document.activeElement;
    if (key === " " && !(tabbing && focused?.closest("button, a"))) {
      event.preventDefault();
      if (focused instanceof HTMLElement) focused.blur();
      const main = document.querySelector("button.main");
      if (main instanceof HTMLElement) main.click();
    } else if (key === "f") {
      toggleFullScreen();
    } else if (key === "m") {
      toggleSound();
    }
  });
}
