// The guests' words on the big screen, which is told only how many there are.

import { actIfSure } from "../../controls/dialogs.js";
import { limits } from "../../controls/limits.js";
import { ENVELOPE } from "../../shared/art/envelope.js";
import { act } from "../../shared/moves.js";
import { t } from "../../shared/text/text.js";
import { button } from "../../shared/ui/buttons.js";
import { h } from "../../shared/ui/dom.js";
import { field, select } from "../../shared/ui/forms.js";
import { toast } from "../../shared/ui/overlays.js";

/** @import {Action, Markup} from "../../shared/types.js" */
/** @import {CollectionSummary, View} from "../../shared/wire.js" */

/** @type {(view: View) => Markup} For the lobby. */
export function collectionNote({ collection, offered = 0 }) {
  if (!collection) return null;
  return h(
    "p.lobby-note.collection-note",
    null,
    ENVELOPE,
    h("b", { dir: "auto" }, collection.title ?? t("collection.title")),
    h("span.offered", { key: offered }, countsOf(offered, collection)),
    h("span", null, (offered > 0 && whyItWaits(collection)) || t("collection.invitation")),
  );
}

/** @type {(offered: number, collection?: CollectionSummary) => string} */
const countsOf = (n, collection) =>
  collection && collection.fresh < n
    ? t("collection.left", { n: collection.fresh })
    : t("collection.count", { n });

/** @param {CollectionSummary} collection */
const whyItWaits = ({ waits, fresh }) => fresh > 0 && waits && t(`collection.waits.${waits}`);

/** @type {(view: View) => Markup} For the settings. */
export function collectionSettings(view) {
  const { collection, offered } = view;
  const empty = {
    label: t("collection.empty"),
    run: () =>
      actIfSure("collection.empty", () => t("collection.empty_question"), {
        type: "empty_collection",
      }),
  };
  const counts = [
    t("collection.count", { n: offered ?? 0 }),
    collection && t("collection.left", { n: collection.fresh }),
  ];
  return [
    collection && [titleField(collection), readerChoice(view, collection)],
    (collection || offered) &&
      h(
        "div.collection-counts.whole-row",
        null,
        ENVELOPE,
        h(
          "p.who",
          null,
          counts.map((count) => count && h("b", null, count)),
          collection && h("small", null, whyItWaits(collection)),
        ),
        !!offered && [button(keepAction()), button(empty)],
      ),
  ];
}

/** @returns {Action} */
export const keepAction = () => ({
  label: t("collection.keep"),
  async run() {
    const isKept = await act({ type: "keep_collection", untitled: t("collection.title") });
    if (isKept) toast(t("collection.kept"));
  },
});

/** @param {CollectionSummary} collection */
const titleField = ({ title }) =>
  field(t("collection.name"), {
    value: title,
    placeholder: t("collection.example"),
    maxlength: limits.max_title,
    dir: "auto",
    oninput: ({ target }) => act({ type: "name_collection", title: target.value }),
  });

/** @type {(view: View, collection: CollectionSummary) => Markup} */
function readerChoice({ players, you }, { reader }) {
  const shared = you.controls?.phones?.flat() ?? [];
  const able = players.filter((it) => !it.stand_in && !it.removed && !shared.includes(it.id));
  // The reader may sit at another table.
  const names = new Set([...able.map(({ name }) => name), ...(reader ? [reader] : [])]);
  /** @type {[string|undefined, string][]} */
  const options = [...names].map((name) => [name, name]);
  /** @param {string|undefined} name */
  const choose = (name) =>
    act({ type: "name_reader", player: able.find((each) => each.name === name)?.id ?? null });
  return h(
    "div.field",
    null,
    select(
      t("collection.reader"),
      [[undefined, t("collection.nobody")], ...options],
      reader,
      choose,
    ),
    h("small", null, t("collection.reader_hint")),
  );
}
