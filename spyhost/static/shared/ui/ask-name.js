import { h } from "./dom.js";
import { sheet } from "./overlays.js";
import { field, form } from "./forms.js";
import { t } from "../text/text.js";

/**
 * Ask for a name until `submit` says that it was accepted.
 * @param {string} title
 * @param {string} value
 * @param {(name: string) => Promise<boolean>} submit
 */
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
