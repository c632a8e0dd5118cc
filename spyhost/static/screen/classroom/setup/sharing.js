// A class has one set of settings and lists, so whatever the teacher changes goes to every table.

import { request } from "../../../shared/net/link.js";
import { table } from "../../../shared/table.js";
import { isTeaching } from "../../connection.js";

/** @type {{code?: string, settings?: string}} At the last drawing. */
let last = {};

export function shareTheTeachersSettings() {
  document.addEventListener("drawn", () => {
    const before = last;
    const settings = isTeaching() && table.view?.you.controls?.settings;
    // Each table has as many seats as it needs.
    last = settings
      ? { code: table.view?.table, settings: JSON.stringify({ ...settings, seats: 0 }) }
      : {};
    if (last.code === before.code && last.settings !== before.settings)
      request({ type: "share_settings" });
  });
}
