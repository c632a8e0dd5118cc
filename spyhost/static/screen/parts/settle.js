// Scenes whose entrance is only a style sheet's animation. It is skipped by a page that has just
// come to the table, and by any key or click, which still does whatever else it does.

import { table } from "../../shared/table.js";

/** @type {string|undefined} */
let lastTable;

function settle() {
  for (const part of document.querySelectorAll("[data-settles]")) {
    for (const animation of part.getAnimations?.({ subtree: true }) ?? []) {
      if (animation.effect?.getTiming().iterations !== Infinity) animation.finish();
    }
  }
}

export function startSettling() {
  document.addEventListener("drawn", () => {
    if (lastTable !== table.view?.table) settle();
    lastTable = table.view?.table;
  });
  for (const press of ["pointerdown", "keydown"]) addEventListener(press, settle);
}
