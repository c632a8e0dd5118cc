// What lies over a page: sheets, questions, toasts, and announcements for screen readers.

import { h, mount, painters, redraw, render } from "./dom.js";
import { t } from "../text/text.js";

/** @import {Failure, Markup} from "../types.js" */

const TOAST_MS = 6000;
const toastBox = mount("div", "toast");
const announcer = mount("div", "unseen");
toastBox.setAttribute("role", "alert");
announcer.setAttribute("role", "status");
let toastTimer = 0;

/** @param {string} text An empty one takes the last away. */
export function toast(text) {
  placeToast();
  toastBox.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toastBox.textContent = ""), TOAST_MS);
}

/** @param {Pick<Failure, "code">} failure */
export function explain({ code }) {
  if (code !== "abandoned") toast(t(`error.${code}`));
}

// Everything outside the topmost dialog is dimmed, and hidden from screen readers.
function placeToast() {
  const top = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  if (toastBox.parentNode !== top) top.append(toastBox);
}

/** Tell screen readers what the elements marked `say` now read, if that has changed. */
export function announce() {
  const text = [...document.querySelectorAll(".say")].map((each) => each.textContent).join(" ");
  if (announcer.textContent !== text) announcer.textContent = text;
}

/**
 * Open a dialog that is redrawn with the page, and closes once `content` has nothing to show.
 * @template Choice
 * @param {() => string} title
 * @param {(close: (choice?: Choice) => void) => Markup} content
 * @param {() => Markup} [urgent] Stays in view with the title, however far the rest is scrolled.
 * @returns {Promise<Choice|undefined>}
 */
export const sheet = (title, content, urgent) =>
  new Promise((resolve) => {
    const dialog = mount("dialog");
    /** @param {Choice} [choice] */
    function close(choice) {
      painters.delete(paint);
      dialog.close();
      dialog.remove();
      placeToast();
      resolve(choice);
    }
    function paint() {
      const markup = content(close);
      if (!markup) return close();
      dialog.setAttribute("aria-label", title());
      const cross = h("button.round", { "aria-label": t("close"), onclick: () => close() }, "×");
      render(dialog, [
        h("div.sheet-top", null, h("div.bar", null, h("h2", null, title()), cross), urgent?.()),
        h("div.stack", null, markup),
      ]);
      dialog.classList.toggle("question", !!dialog.querySelector("dialog > .stack > .answers"));
    }
    dialog.onclose = () => close();
    painters.add(paint);
    paint();
    if (dialog.isConnected) dialog.showModal();
    queueMicrotask(redraw); // its buttons may lie under the tap that opened it
  });

/**
 * @param {string} yes The label of the button that goes ahead.
 * @param {() => string|false} question Asked afresh at each redraw. False takes it back.
 * @returns {Promise<boolean>}
 */
export async function confirm(yes, question) {
  /** @param {(choice?: boolean) => void} close */
  const answers = (close) =>
    question() &&
    h(
      "div.row.answers",
      null,
      h("button", { onclick: () => close(), autofocus: true }, t("cancel")),
      h("button.primary", { onclick: () => close(true) }, yes),
    );
  return !!(await sheet(() => question() || "", answers));
}
