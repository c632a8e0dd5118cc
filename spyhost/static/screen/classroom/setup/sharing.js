// A class has one set of settings and lists, so whatever the teacher changes goes to every table.

import { request } from "../../../shared/net/link.js";
import { table } from "../../../shared/table.js";
import { isTeaching } from "../../connection.js";

/** @type {string|null} */
let shared = null;

export function shareTheTeachersSettings() {
  document.addEventListener("drawn", async () => {
    const settings = isTeaching() && table.view?.you.controls?.settings;
    const now = settings ? JSON.stringify({ ...settings, seats: 0 }) : null;
    if (now === shared || table.cutOff) return;
    shared = now;
    if (now && (await request({ type: "share_settings" })).type === "error" && table.cutOff)
      shared = null;
  });
}
