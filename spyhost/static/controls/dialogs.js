// What the host's dialogs and questions are made of.

import { act } from "../shared/moves.js";
import { table } from "../shared/table.js";
import { t } from "../shared/text/text.js";
import { h } from "../shared/ui/dom.js";
import { confirm, sheet } from "../shared/ui/overlays.js";

/** @import {Markup} from "../shared/types.js" */
/** @import {Request, View} from "../shared/wire.js" */

/**
 * A sheet that closes when no table is on show. `title` is a text key.
 * @type {(title: string, content: (view: View, close: () => void) => Markup, urgent?: () => Markup) => Promise<unknown>}
 */
export const tableSheet = (title, content, urgent) =>
  sheet(
    () => t(title),
    (close) => table.view && content(table.view, close),
    urgent,
  );

/** @type {(yes: string, question: () => string|false, message: Request) => Promise<boolean>} `yes` is a text key. */
export const actIfSure = async (yes, question, message) =>
  (await confirm(t(yes), question)) && act(message);

/** @type {(question: Markup, buttons: Markup, key?: number) => Markup} A question on the page itself. */
export const prompt = (question, buttons, key) =>
  h("div.paper.prompt", { key }, h("p.say", null, question), buttons);

/** @param {...Markup} buttons */
export const answers = (...buttons) => h("div.row.answers", null, buttons);
