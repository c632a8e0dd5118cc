// Striking whatever a pupil has typed, at any table: one press to list it all, and one to strike.
// The class can see this sheet, so the texts start covered, under their authors' names.

import { request } from "../../shared/net/link.js";
import { t } from "../../shared/text/text.js";
import { button } from "../../shared/ui/buttons.js";
import { h, redraw } from "../../shared/ui/dom.js";
import { explain, sheet } from "../../shared/ui/overlays.js";

/** @import {Action} from "../../shared/types.js" */
/** @import {TypedText} from "../../shared/wire.js" */

/** @returns {Action} */
export const strikeAction = () => ({ label: t("strike_text"), run: () => openStrike() });

/** @param {string} [code] Without one, it lists every table. */
export async function openStrike(code) {
  const reply = await request({ type: "typed_texts", table: code });
  if (reply.type === "error") return explain(reply);
  // The list stays as it was when it opened, so that nothing moves under the teacher's finger.
  const texts = reply.texts ?? [];
  /** @type {Set<TypedText>} */
  const struck = new Set();
  let isCovered = true;

  /** @param {TypedText} typed */
  async function strike(typed) {
    const { table, kind, player, text } = typed;
    const answer = await request({ type: "strike_text", table, kind, player, text });
    // A text that has gone by itself is off the phones too.
    if (answer.type === "error" && answer.code !== "bad_target") return explain(answer);
    struck.add(typed);
    redraw();
  }

  /** @param {TypedText} typed */
  function choice(typed) {
    const isStruck = struck.has(typed);
    const text = isStruck ? t("strike_text.done") : typed.text;
    const props = { disabled: isStruck, onclick: () => strike(typed) };
    const what = h("bdi.typed-text", { "data-covered": isCovered && !isStruck }, text);
    return h(
      "button.tag",
      props,
      h("span.who", null, h("b", null, h("bdi", null, typed.name)), what),
    );
  }

  /** @param {string} table */
  const group = (table) =>
    h(
      "section.typed-texts",
      null,
      h("h3", null, t("teacher.group", { code: table })),
      texts.filter((each) => each.table === table).map(choice),
    );
  const groups = () => [...new Set(texts.map(({ table }) => table))].map(group);
  function toggleTheCover() {
    isCovered = !isCovered;
    redraw();
  }
  const hint = () =>
    h(
      "div.row.strike-hint",
      null,
      h("p", null, t("strike_text.hint")),
      button({ label: t(isCovered ? "filter.show" : "filter.cover"), run: toggleTheCover }),
    );
  const content = () => (texts.length ? [hint(), groups()] : h("p", null, t("strike_text.none")));
  await sheet(() => t("strike_text"), content);
}
