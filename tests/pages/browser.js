// Just enough of a browser for the pages' modules: jsdom's window, as globals.
import { JSDOM } from "jsdom";

let pagesOpened = 0;

/** A blank page. Returns a loader of modules, each of which starts afresh. */
export function openPage() {
  const { window } = new JSDOM("", { url: "http://party.test/KQZM", pretendToBeVisual: true });
  for (const name of ["window", "document", "location", "history", "Element", "Event", "Text"]) {
    globalThis[name] = window[name];
  }
  Object.defineProperty(globalThis, "navigator", { value: window.navigator, configurable: true });
  globalThis.addEventListener = window.addEventListener.bind(window);
  globalThis.crypto ??= window.crypto; // Node 18 has none
  const copy = ++pagesOpened;
  return {
    window,
    load: (name) => import(new URL(`../../spyhost/static/${name}?page=${copy}`, import.meta.url)),
  };
}

/** Lets every promise that can settle do so. */
export const settled = () => new Promise((resolve) => setImmediate(resolve));
