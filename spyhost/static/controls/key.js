// The host's key: taken out of the address bar, kept for a reload, and shown to the server.
//
// A link's key replaces the remembered one only once it has worked, because a link may be old.

import { keepForReload, recall, remember } from "../shared/storage.js";

/** @import {Failure} from "../shared/types.js" */

if (location.hash.length > 1) {
  keepForReload({ key: location.hash.slice(1) });
  history.replaceState(history.state, "", location.pathname + location.search);
}
// Opening a new `Host:` link in this tab changes only the fragment, which loads nothing.
addEventListener("hashchange", () => location.reload());

/** @returns {string} */
export const key = () => history.state?.key ?? recall("key") ?? "";

/**
 * Try the link's key, then the remembered one.
 * @template {{type: "ok"}} Success
 * @param {(key: string) => Promise<Success|Failure>} attempt
 */
export async function withKey(attempt) {
  let reply = await attempt(key());
  const isWrong = reply.type === "error" && ["bad_key", "too_fast"].includes(reply.code);
  if (isWrong && key() !== (recall("key") ?? key())) {
    keepForReload({ key: null });
    reply = await attempt(key());
  }
  if (reply.type === "ok") remember("key", key());
  return reply;
}

/**
 * @template Body
 * @param {string} path
 * @param {BodyInit} [body] Makes it a POST.
 * @returns {Promise<(Body & {type: "ok"})|Failure>}
 */
export const askAsHost = (path, body) =>
  withKey(async (tried) => {
    try {
      const headers = { Authorization: `Bearer ${tried}` };
      const response = await fetch(path, { method: body ? "POST" : "GET", headers, body });
      return { type: "ok", ...(await response.json()) };
    } catch {
      return { type: "error", code: "offline" };
    }
  });
