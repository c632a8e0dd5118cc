// A dialog that the host has left open must not cover a game that goes on without them.

import { table } from "../../shared/table.js";

const IDLE_MS = 30_000;
const TYPED = "textarea, input:not([type]), input[type=text], input[type=password]";

let touchedAt = 0;
/** @type {number|undefined} */
let step;

export function closeForgottenDialogs() {
  for (const type of ["pointermove", "pointerdown", "click", "keydown", "wheel", "drop", "paste"])
    addEventListener(type, () => (touchedAt = performance.now()), { capture: true, passive: true });
  document.addEventListener("drawn", () => {
    const hasMovedOn = step !== table.view?.step;
    step = table.view?.step;
    if (!hasMovedOn || performance.now() - touchedAt < IDLE_MS) return;
    const dialogs = [...document.querySelectorAll("dialog")];
    if (!dialogs.some(holdsTyping)) dialogs.forEach((dialog) => dialog.close());
  });
}

/** @param {HTMLDialogElement} dialog What has been typed is never thrown away. */
const holdsTyping = (dialog) =>
  [...dialog.querySelectorAll(TYPED)].some((field) => "value" in field && field.value);
