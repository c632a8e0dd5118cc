// A running timer changes only its own digits, and leaves the scene as it is.

import { secondsLeft, table } from "../../shared/table.js";
import { render } from "../../shared/ui/dom.js";
import { countdown } from "../../shared/ui/status.js";

let lastSeconds = -1;

/** Whatever else follows the timer listens for `ticked`. */
export function tickTheTimer() {
  const { view } = table;
  if (!view?.timer || secondsLeft(view.timer) === lastSeconds) return;
  lastSeconds = secondsLeft(view.timer);
  const [element, markup] = [document.querySelector("footer .timer"), countdown(view)];
  if (element && markup) render(element, markup.children);
  document.dispatchEvent(new Event("ticked"));
}
