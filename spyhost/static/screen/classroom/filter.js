// The teacher's own words for the filter. The class can see this sheet, so they start covered.

import { limits } from "../../controls/limits.js";
import { request } from "../../shared/net/link.js";
import { t } from "../../shared/text/text.js";
import { button } from "../../shared/ui/buttons.js";
import { h, redraw } from "../../shared/ui/dom.js";
import { field, form } from "../../shared/ui/forms.js";
import { explain, sheet, toast } from "../../shared/ui/overlays.js";

/** @import {Action} from "../../shared/types.js" */
/** @typedef {"added"|"allowed"} List */

const CHANGE_OF = /** @type {const} */ ({ added: "add", allowed: "allow" });
const BETWEEN_WORDS = /[,;\n\t،؛，；、]/;
const WORDS_IN_A_MESSAGE = 40; // so that the longest words fit

/** @returns {Action} */
export const filterAction = () => ({ label: t("filter"), run: openFilter });

async function openFilter() {
  const first = await request({ type: "filter" });
  if (first.type === "error") return explain(first);
  let words = first.filter ?? {};
  let isCovered = true;

  /** @type {(change: "add"|"allow"|"remove", given: string[]) => Promise<boolean>} */
  async function send(change, given) {
    for (let at = 0; at < given.length; at += WORDS_IN_A_MESSAGE) {
      const some = given.slice(at, at + WORDS_IN_A_MESSAGE);
      const reply = await request({ type: "filter", [change]: some });
      if (reply.type === "error") {
        if (reply.code === "bad_words") explainABadWord();
        else explain(reply);
        return false;
      }
      words = reply.filter ?? {};
      redraw();
    }
    toast("");
    return true;
  }

  /** @type {(list: List, typed: string) => Promise<void>} Words that are refused stay in the box. */
  async function submit(list, typed) {
    const box = /** @type {HTMLInputElement} */ (document.querySelector(`.filter [name=${list}]`));
    const given = typed.split(BETWEEN_WORDS).flatMap((word) => word.trim() || []);
    if (given.some((word) => [...word].length > limits.max_filter_word)) return explainABadWord();
    if ((await send(CHANGE_OF[list], given)) && box.value === typed) box.value = "";
  }

  /** @param {string} word */
  function chip(word) {
    const label = t("filter.remove", { word });
    const props = { key: word, "aria-label": label, onclick: () => send("remove", [word]) };
    return h("button.chip", props, h("bdi", null, word), " ×");
  }

  /** @param {List} list */
  function section(list) {
    const listed = words[list] ?? [];
    const box = field(t(`filter.${list}`, { count: listed.length }), {
      name: list,
      placeholder: t("filter.commas"),
      onpaste: pasteLinesAsWords,
    });
    const add = h("button", null, t(`filter.${CHANGE_OF[list]}`));
    return [
      form((valueOf) => submit(list, valueOf(list)), h("div.row", null, box, add)),
      h("div.chips", null, !isCovered && listed.map(chip)),
    ];
  }

  function toggleTheCover() {
    isCovered = !isCovered;
    redraw();
  }

  const content = () =>
    h(
      "div.stack.filter",
      { "data-covered": isCovered },
      h("p", null, t("filter.hint")),
      button({ label: t(isCovered ? "filter.show" : "filter.cover"), run: toggleTheCover }),
      section("added"),
      section("allowed"),
    );
  await sheet(() => t("filter"), content);
}

const explainABadWord = () => toast(t("filter.bad_word", { count: limits.max_filter_word }));

/** @param {ClipboardEvent} event A box of one line would join a column of words into one phrase. */
function pasteLinesAsWords(event) {
  const box = /** @type {HTMLInputElement} */ (event.target);
  const lines = event.clipboardData?.getData("text").trim() ?? "";
  if (!/[\r\n]/.test(lines)) return;
  event.preventDefault();
  const [from, to] = [box.selectionStart ?? 0, box.selectionEnd ?? 0];
  box.setRangeText(lines.replace(/[\r\n]+/g, ", "), from, to, "end");
}
