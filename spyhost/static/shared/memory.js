// What this browser remembers. docs/architecture.md lists the keys, which must stay readable.

const fallback = new Map(); // some embedded browsers refuse storage

/**
 * @param {string} key
 * @returns {string|null}
 */
export function recall(key) {
  if (fallback.has(key)) return fallback.get(key);
  try {
    return localStorage.getItem(`spyhost.${key}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {string|null} value `null` forgets it.
 */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(`spyhost.${key}`);
    else localStorage.setItem(`spyhost.${key}`, value);
    fallback.delete(key);
  } catch {
    fallback.set(key, value);
  }
}
