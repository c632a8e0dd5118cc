// What the host is asked before a list is kept. No question shows a word of the list.

import { checkbox } from "../../controls/inputs.js";
import { t } from "../../shared/text/text.js";
import { button } from "../../shared/ui/buttons.js";
import { h, redraw } from "../../shared/ui/dom.js";
import { discard, send } from "./uploads.js";

/** @import {Markup} from "../../shared/types.js" */
/** @import {Reading} from "../../shared/wire.js" */
/** @import {Question, Upload} from "./uploads.js" */

/** @type {(upload: Upload, question: string, body: Markup, actions: Markup[]) => Markup} */
const card = (upload, question, body, actions) =>
  h(
    "div.report.asking.stack",
    { role: "group", "aria-label": question },
    h("b", null, question),
    body,
    h("div.row", null, actions, button({ label: t("cancel"), run: () => discard(upload) })),
  );

/** @param {Upload} upload */
export const namesakeQuestion = (upload) =>
  card(upload, t("list_is_there", { name: upload.name }), null, [
    button({ label: t("replace_list"), run: () => send(upload, { replaces: upload.name }) }),
    button({ label: t("keep_both_lists"), run: () => send(upload) }),
  ]);

/** @type {(upload: Upload, question: Question) => Markup} */
export function readingQuestion(upload, { choices, skippable }) {
  /** @param {Reading} [reading] */
  function answer(reading) {
    const skip = skippable.flatMap(({ line, skipped }) => (skipped ? [line] : [])).join(",");
    return send(upload, { ...(reading && { reading }), ...(skippable[0] && { skip }) });
  }
  const ticks = skippable.map((each) =>
    checkbox(t("list_skip_line", { line: each.line }), each.skipped, (isOn) => {
      each.skipped = isOn;
      redraw();
    }),
  );
  const { name } = upload;
  if (!choices.length) {
    const add = button({ label: t("add_list"), run: () => answer() });
    return card(upload, t("list_lines_question", { name }), ticks, [add]);
  }
  const kinds = choices.map((each) =>
    button({ label: t(`reading.${each}`), run: () => answer(each) }),
  );
  return card(upload, t("list_question", { name }), [ticks, kinds], []);
}
