// Space does the next thing, F is full screen, and M mutes.

import { toggleSound } from "./sounds.js";

export function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen?.().catch(() => {});
}

export function listenForKeys() {
  // Someone who tabbed to a button means that button. A click leaves the focus behind by accident.
  let tabbing = false;
  addEventListener("pointerdown", () => (tabbing = false));
  addEventListener("keydown", (event) => {
    tabbing ||= event.key === "Tab";
    const modified = event.ctrlKey || event.metaKey || event.altKey;
    if (modified || document.querySelector("dialog[open]")) return;
    const key = event.key.toLowerCase();
    if (key === " " && !(tabbing && event.target.closest("button, a"))) {
      event.preventDefault();
      document.activeElement?.blur();
      if (!event.repeat) document.querySelector("button.main")?.click();
    } else if (key === "f") {
      toggleFullScreen();
    } else if (key === "m") {
      toggleSound();
    }
  });
}
