// Apart from `buttons.js`, which every phone downloads before it shows a word.

import { button } from "./buttons.js";

/** @import {Action, Maybe, Markup} from "../types.js" */

/** @type {(actions: Maybe<Action>[], close: () => void) => Markup} Each closes its sheet first. */
export const closingButtons = (actions, close) =>
  actions.map((action) => {
    if (!action || !action.run) return button(action);
    const { label, run } = action;
    function closeAndRun() {
      close();
      run();
    }
    return button({ label, run: closeAndRun });
  });
