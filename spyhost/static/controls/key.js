// The host's key: taken out of the address bar, kept for a reload, and shown to the host's routes.

import { recall, remember } from "../shared/memory.js";

/** @import {Answer} from "../shared/types.js" */

if (location.hash.length > 1) {
  remember("key", location.hash.slice(1));
  history.replaceState(history.state, "", location.pathname + location.search);
}
// Opening a new `Host:` link in this tab changes only the fragment, which loads nothing.
addEventListener("hashchange", () => location.reload());

export const key = recall("key") ?? "";

/**
 * @param {string} path
 * @param {BodyInit} [body] Makes it a POST.
 * @returns {Promise<Answer>}
 */
export async function askAsHost(path, body) {
  try {
    const headers = { Authorization: `Bearer ${key}` };
    const response = await fetch(path, { method: body ? "POST" : "GET", headers, body });
    return { type: "ok", ...(await response.json()) };
  } catch {
    return { type: "error", code: "offline" };
  }
}
