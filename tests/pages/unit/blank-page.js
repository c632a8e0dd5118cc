// Just enough of a browser for the pages' modules, as globals.
import { webcrypto } from "node:crypto";

let pagesOpened = 0;

/** With no DOM, which takes longer to load than most of these tests take to run. */
function bareWindow() {
  const document = Object.assign(new EventTarget(), { documentElement: {} });
  const location = new URL("http://party.test/KQZM");
  return Object.assign(new EventTarget(), { document, location, history: {}, navigator: {} });
}

/** Returns a loader of modules, each of which starts afresh. */
export function openPage(window = bareWindow()) {
  for (const name of ["document", "location", "history", "navigator", "Element", "Text"])
    Object.defineProperty(globalThis, name, { value: window[name], configurable: true });
  globalThis.window = window;
  globalThis.addEventListener = window.addEventListener.bind(window);
  globalThis.crypto ??= webcrypto; // Node 18 has none
  const copy = ++pagesOpened;
  return {
    window,
    load: (name) =>
      import(new URL(`../../../spyhost/static/${name}?page=${copy}`, import.meta.url)),
  };
}

/** Lets every promise that can settle do so. */
export const settled = () => new Promise((resolve) => setImmediate(resolve));
