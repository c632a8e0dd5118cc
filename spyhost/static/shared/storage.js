// What this browser remembers. docs/architecture.md lists the keys, which must stay readable.

// Where storage is refused, the tab's history stands in for it, and outlasts a reload too.
/** @type {Record<string, string|null>} */
const fallback = history.state?.fallback ?? {};

/** @type {(key: string) => string|null} */
export function recall(key) {
  if (key in fallback) return fallback[key];
  try {
    return localStorage.getItem(`spyhost.${key}`);
  } catch {
    return null;
  }
}

/** @type {(key: string, value: string|null) => void} Null forgets it. */
export function remember(key, value) {
  if (recall(key) === value) return;
  try {
    if (value === null) localStorage.removeItem(`spyhost.${key}`);
    else localStorage.setItem(`spyhost.${key}`, value);
    if (!(key in fallback)) return;
    delete fallback[key];
  } catch {
    fallback[key] = value;
  }
  keepForReload({ fallback });
}

/** @param {object} values For this tab alone, in `history.state`. */
export const keepForReload = (values) => history.replaceState({ ...history.state, ...values }, "");

/** Digits that nobody can guess. An insecure origin has no `randomUUID`. */
export const randomId = () => crypto.getRandomValues(new Uint32Array(6)).join("").slice(-64);
