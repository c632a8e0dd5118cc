// A dialog that asks for a name, until `submit` says that it was accepted.

import { h } from "./dom.js";
import { sheet } from "./overlays.js";
import { field, form } from "./forms.js";
import { t } from "../text/text.js";

/** @type {(title: string, value: string, submit: (name: string) => Promise<boolean>) => unknown} */
export const askName = (title, value, submit) =>
  sheet(
    () => title,
    (close) =>
      form(
        async (valueOf) => (await submit(valueOf("name"))) && close(),
        field(t("name"), { name: "name", value, required: true, maxlength: 40, autofocus: true }),
        h("button.primary", null, t("save")),
      ),
  );
