// Setting a table up for one phone that goes from hand to hand.

import { h, redraw } from "../shared/dom.js";
import { sheet } from "../shared/overlays.js";
import { field, form, select } from "../shared/parts.js";
import { act, player, seated, table } from "../shared/table.js";
import { t } from "../shared/text.js";

const COUNTS = Array.from({ length: 10 }, (_, index) => [index + 3, `${index + 3}`]);

export function openOnePhone() {
  let chosen; // until then, the number follows those who are still joining
  const numbered = (index) => t("numbered_player", { n: index + 1 });
  const box = (_, index) =>
    field(numbered(index), {
      name: index,
      value: seated()[index]?.name,
      placeholder: t("optional"),
      maxlength: 40,
    });

  function content(close) {
    const count = chosen ?? Math.max(seated().length, 4);
    async function submit(values) {
      const names = Array.from(
        { length: count },
        (_, index) => values[index].trim() || numbered(index),
      );
      if (await act("one_phone", { names })) close();
    }
    const holder = player(table.view.promoted) ?? seated()[0];
    return form(
      submit,
      h("p", null, holder ? t("one_phone_holder", holder) : t("one_phone_next")),
      select(t("how_many"), COUNTS, count, (value) => ((chosen = value), redraw())),
      h("div.columns", null, Array.from({ length: count }, box)),
      h("button.primary", null, t("use_one_phone")),
    );
  }
  sheet(
    () => t("one_phone"),
    (close) => table.view?.phase === "lobby" && content(close),
  );
}
