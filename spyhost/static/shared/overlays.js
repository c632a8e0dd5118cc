// What lies over a page: sheets, questions, toasts, and announcements for screen readers.

import { h, mount, painters, render } from "./dom.js";
import { t } from "./text.js";

/** @import {Markup} from "./types.js" */

const TOAST_MS = 6000;
const toastBox = mount("div", { className: "toast" });
const announcer = mount("div", { className: "unseen" });
toastBox.setAttribute("role", "alert");
announcer.setAttribute("role", "status");
let toastTimer;

/** @param {string} text */
export function toast(text) {
  placeToast();
  toastBox.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toastBox.textContent = ""), TOAST_MS);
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
 * @param {() => string} title
 * @param {(close: (value?: unknown) => void) => Markup} content
 * @returns {Promise<unknown>} What `close` was given.
 */
export const sheet = (title, content) =>
  new Promise((resolve) => {
    const dialog = mount("dialog");
    function close(value) {
      painters.delete(paint);
      dialog.close();
      dialog.remove();
      placeToast();
      resolve(value);
    }
    function paint() {
      const markup = content(close);
      if (!markup) return close();
      dialog.setAttribute("aria-label", title());
      const cross = h("button.round", { "aria-label": t("close"), onclick: () => close() }, "×");
      render(dialog, [
        h("div.bar", null, h("h2", null, title()), cross),
        h("div.stack", null, markup),
      ]);
    }
    dialog.onclose = () => close();
    painters.add(paint);
    paint();
    if (dialog.isConnected) dialog.showModal();
  });

/**
 * @param {string} question
 * @param {string} yes The label of the button that goes ahead.
 * @param {() => boolean} [stillAsking]
 * @returns {Promise<unknown>} Truthy to go ahead.
 */
export const confirm = (question, yes, stillAsking = () => true) =>
  sheet(
    () => question,
    (close) =>
      stillAsking() &&
      h(
        "div.row",
        null,
        h("button", { onclick: () => close(), autofocus: true }, t("cancel")),
        h("button.primary", { onclick: () => close(true) }, yes),
      ),
  );
