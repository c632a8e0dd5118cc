// Where this browser stores the memory: in localStorage, or in IndexedDB when it is too large.

/**
 * @typedef {object} Place Reading and writing fail where the browser refuses them.
 * @property {string} givenTo The storage key that notes the last server to be sent its memory.
 * @property {(name: string) => Promise<string|null>} read
 * @property {(name: string, text: string|null) => Promise<void>} write `null` deletes it.
 */

const DATABASE = "spyhost";
const STORE = "texts";
const MOST_IN_LOCAL_STORAGE = 1_000_000; // In characters. It leaves room for the other keys.

/** @type {Place} */
const local = {
  givenTo: "memory_given_to",
  read: async (name) => localStorage.getItem(`spyhost.${name}`),
  async write(name, text) {
    if (text === null) localStorage.removeItem(`spyhost.${name}`);
    else localStorage.setItem(`spyhost.${name}`, text);
  },
};

/** @type {Place} */
const database = {
  givenTo: "database_given_to",
  read: async (name) => (await inDatabase("readonly", (store) => store.get(name))) ?? null,
  write: (name, text) =>
    inDatabase("readwrite", (store) =>
      text === null ? store.delete(name) : store.put(text, name),
    ),
};

export const PLACES = [local, database];

/** @type {(mode: IDBTransactionMode, ask: (store: IDBObjectStore) => IDBRequest) => Promise<any>} */
async function inDatabase(mode, ask) {
  /** @type {IDBDatabase} */
  const opened = await new Promise((resolve, reject) => {
    const opening = indexedDB.open(DATABASE);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
  return new Promise((resolve, reject) => {
    const transaction = opened.transaction(STORE, mode);
    const request = ask(transaction.objectStore(STORE));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  }).finally(() => opened.close());
}

/**
 * Write `text` in one of `places`, and only then delete it from the others.
 * Resolves to whether one took it.
 * @type {(name: string, text: string, places: Place[]) => Promise<boolean>}
 */
export async function store(name, text, places) {
  for (const place of text.length > MOST_IN_LOCAL_STORAGE ? [...places].reverse() : places) {
    try {
      await place.write(name, text);
    } catch {
      continue;
    }
    const others = places.filter((other) => other !== place);
    await Promise.allSettled(others.map((other) => other.write(name, null)));
    return true;
  }
  return false;
}

/** @param {string} text A damaged memory. It is kept beside any earlier ones. */
export const keepDamagedCopy = (text) => store(`memory_damaged_${Date.now()}`, text, PLACES);

/**
 * Otherwise a browser may drop its storage when the disk fills, or after weeks without a visit.
 * @param {boolean} isWorthAQuestion Firefox asks the host, where the others decide by themselves.
 */
export function askToPersist(isWorthAQuestion) {
  if (isWorthAQuestion || !navigator.userAgent.includes("Firefox")) {
    navigator.storage?.persist?.().catch(() => {});
  }
}
