// The memory's routes. The server writes the text and reads it; docs/memory.md has the format.

/** @typedef {"whole"|"in_part"|"not_a_memory"|"damaged"|"later_version"|"too_much"} Outcome */

/**
 * It fails unless the server that has this key answers. One key serves for a whole save, so that
 * nothing is saved from a server that was not given the memory.
 * @type {(path: string, hostKey: string, body?: string) => Promise<Response>}
 */
export async function askServer(path, hostKey, body) {
  const headers = { Authorization: `Bearer ${hostKey}` };
  const response = await fetch(path, { method: body ? "POST" : "GET", headers, body });
  if (!response.ok && !(body && response.status === 400)) throw new Error(`${response.status}`);
  return response;
}

/** @type {(path: string, hostKey: string, text: string) => Promise<Outcome>} */
export async function give(path, hostKey, text) {
  const response = await askServer(path, hostKey, text);
  if (response.ok) return Number(response.headers.get("Memory-Skipped")) ? "in_part" : "whole";
  const { code, reason = "not_a_memory" } = await response.json();
  return code === "too_many_lists" ? "too_much" : reason;
}

/** @type {(text: string) => string|undefined} */
export function eveningIdIn(text) {
  try {
    return JSON.parse(text).evening?.id;
  } catch {
    return undefined;
  }
}

/** @param {string} text It may be damaged, and so is searched. Quotes in a string are escaped. */
export const hasALesson = (text) => text.includes('"lesson":');

/** @param {string} text */
export const hasAnEvening = (text) => text.includes('"evening":');
