"""What the host's browser has stored, under jsdom or in Chromium."""

import json

_EVERYTHING = """async () => {
    const texts = [];
    for (let at = 0; at < localStorage.length; at++) {
        const key = localStorage.key(at);
        texts.push([key.replace("spyhost.", ""), localStorage.getItem(key)]);
    }
    for (const { name } of await indexedDB.databases()) {
        const opening = indexedDB.open(name);
        await new Promise((opened) => (opening.onsuccess = opened));
        const transaction = opening.result.transaction("texts");
        const store = transaction.objectStore("texts");
        const [keys, values] = [store.getAllKeys(), store.getAll()];
        await new Promise((read) => (transaction.oncomplete = read));
        keys.result.forEach((key, at) => texts.push([key, values.result[at]]));
        opening.result.close();
    }
    return texts;
}"""


def everything_stored(page):
    """Each name with its text. A name may be in more than one storage."""
    return sorted(page.evaluate(_EVERYTHING))


def stored_texts(page):
    """Every text of localStorage and IndexedDB, by its name without `spyhost.`."""
    return dict(page.evaluate(_EVERYTHING))


def names_that_hold(page, text):
    """In either storage, and without the time that ends the name of a damaged copy."""
    return [name.rstrip("0123456789") for name, held in page.evaluate(_EVERYTHING) if held == text]


def stored(page, name):
    """`evening`, or `memory` for the rest. Empty if it is not there."""
    return json.loads(stored_texts(page).get(name, "{}"))
