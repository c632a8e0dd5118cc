// Applies what has changed to the last view. `wire/changes.py` says what a patch is.

/** @type {(old: any, patch: any) => any} Nothing of `old` is altered. */
export function patched(old, patch) {
  if (Array.isArray(patch)) {
    const [first, added] = patch;
    if (!added) return first;
    return [.../** @type {unknown[]} */ (old).filter((_, at) => !first.includes(at)), ...added];
  }
  if (!patch || typeof patch !== "object") return patch;
  const copy = Array.isArray(old) ? [...old] : { ...old };
  for (const key in patch) {
    copy[key] = patched(old[key], patch[key]);
    if (copy[key] === undefined) delete copy[key];
  }
  return copy;
}
