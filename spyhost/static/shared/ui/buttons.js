// Buttons, made from actions.

import { STAMP } from "../pacing.js";
import { table } from "../table.js";
import { h } from "./dom.js";
import "./tap-guard.js";

/** @import {Action, Maybe} from "../types.js" */

/**
 * @param {Maybe<Action>} action
 * @param {string} [kind] Its classes, such as `.primary`.
 * @param {string|number|null} [meaning] When it changes, `tap-guard.js` briefly blocks presses.
 */
export function button(action, kind = "", meaning = null) {
  if (!action) return null;
  const { sign, label, run } = action;
  const onclick = run && (() => run());
  const props = { type: "button", disabled: !run, "data-meaning": meaning, onclick };
  return h(`button${kind}`, props, sign, label);
}

/** @param {Maybe<Action>} action The next move, whose meaning changes at every step. */
export function mainButton(action, kind = ".primary") {
  const { view, revealed, draft } = table;
  const meaning = [view?.table, view?.step, view?.intermission, draft.page, revealed === STAMP];
  return button(action, `${kind}.main`, view && `${meaning}`);
}
