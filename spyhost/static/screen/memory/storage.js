// Where this browser stores the memory: in IndexedDB, or in localStorage where that is refused.
// IndexedDB comes first because it can say when a text is on the disk. localStorage writes some
// seconds later, and a flat battery would lose those.

/**
 * @typedef {{text: string, order?: string}} Copy A newer copy has an `order` that sorts later.
 * @typedef {object} Place Each of its functions fails where the browser refuses it.
 * @property {string} givenTo The storage key that notes the last server to be given what it holds.
 * @property {(name: string) => Promise<string|null>} read
 * @property {(name: string, copy: Copy) => Promise<unknown>} write It leaves a newer copy alone.
 * @property {(name: string) => Promise<unknown>} remove With its order.
 * @property {() => Promise<string[]>} names Those of damaged copies are among them.
 */

const STORE = "texts";
const DAMAGED = "memory_damaged_";
const OPENING_MS = 10_000; // Some releases of Safari never answer.

/** @param {string} name */
export const orderOf = (name) => `${name}_order`;

/** @type {(copy: Copy, storedOrder: string|null|undefined) => boolean} */
const isOlder = ({ order }, storedOrder) => !!order && !!storedOrder && order < storedOrder;

/** @type {Place} */
const local = {
  givenTo: "memory_given_to",
  read: async (name) => localStorage.getItem(`spyhost.${name}`),
  async write(name, copy) {
    if (isOlder(copy, localStorage.getItem(`spyhost.${orderOf(name)}`))) return;
    localStorage.setItem(`spyhost.${name}`, copy.text);
    if (copy.order) localStorage.setItem(`spyhost.${orderOf(name)}`, copy.order);
  },
  async remove(name) {
    for (const each of [name, orderOf(name)]) localStorage.removeItem(`spyhost.${each}`);
  },
  names: async () =>
    Array.from({ length: localStorage.length }, (_, at) => localStorage.key(at) ?? "")
      .filter((key) => key.startsWith("spyhost."))
      .map((key) => key.slice("spyhost.".length)),
};

/** @type {Place} */
const database = {
  givenTo: "database_given_to",
  read: async (name) => (await transact(name, "readonly", (texts) => texts.get(name))) ?? null,
  write: (name, copy) =>
    transact(name, "readwrite", (texts) => {
      const storedOrder = texts.get(orderOf(name));
      storedOrder.onsuccess = () => {
        if (isOlder(copy, storedOrder.result)) return;
        texts.put(copy.text, name);
        if (copy.order) texts.put(copy.order, orderOf(name));
      };
      return storedOrder;
    }),
  remove: (name) =>
    transact(name, "readwrite", (texts) => {
      texts.delete(orderOf(name));
      return texts.delete(name);
    }),
  names: () => transact(DAMAGED, "readonly", (texts) => texts.getAllKeys()),
};

/** In the order in which they are tried. */
export const PLACES = [database, local];

/**
 * The evening has a database of its own, so that a result never waits behind the lists.
 * @type {(name: string) => Promise<IDBDatabase>}
 */
const openFor = (name) =>
  new Promise((resolve, reject) => {
    const opening = indexedDB.open(name.startsWith("evening") ? "spyhost-evening" : "spyhost");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
    setTimeout(reject, OPENING_MS);
  });

/** @type {(name: string, mode: IDBTransactionMode, ask: (texts: IDBObjectStore) => IDBRequest) => Promise<any>} */
async function transact(name, mode, ask) {
  const opened = await openFor(name);
  return new Promise((resolve, reject) => {
    const transaction = opened.transaction(STORE, mode, { durability: "strict" });
    const request = ask(transaction.objectStore(STORE));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  }).finally(() => opened.close());
}

/**
 * Write `copy` in the first of `places` that takes it, and only then remove it from the others.
 * Resolves to whether one took it.
 * @type {(name: string, copy: Copy, places: Place[]) => Promise<boolean>}
 */
export async function store(name, copy, places) {
  for (const place of places) {
    try {
      await place.write(name, copy);
    } catch {
      continue;
    }
    const others = places.filter((other) => other !== place);
    await Promise.allSettled(others.map((other) => other.remove(name)));
    return true;
  }
  return false;
}

let lastDamagedAt = 0;

/** @param {string} text A damaged memory. It is kept beside any earlier ones. */
export function keepDamagedCopy(text) {
  lastDamagedAt = Math.max(Date.now(), lastDamagedAt + 1);
  return store(`${DAMAGED}${lastDamagedAt}`, { text }, PLACES);
}

/** They may hold people's names, so they go when the host forgets everybody, or a lesson ends. */
export const dropDamagedCopies = (isDue = (/** @type {string} */ text) => !!text) =>
  Promise.allSettled(
    PLACES.map(async (place) => {
      const damaged = (await place.names()).filter((name) => name.startsWith(DAMAGED));
      for (const name of damaged)
        if (isDue((await place.read(name)) ?? "")) await place.remove(name);
    }),
  );

/**
 * Otherwise a browser may drop its storage when the disk fills, or after weeks without a visit.
 * @param {boolean} isWorthAQuestion Firefox asks the host, where the others decide by themselves.
 */
export function askToPersist(isWorthAQuestion) {
  if (isWorthAQuestion || !navigator.userAgent.includes("Firefox")) {
    navigator.storage?.persist?.().catch(() => {});
  }
}
