// What the pages use of a browser, and jsdom lacks. There is no layout, style or sound.
import { Blob, File } from "node:buffer";

import FakeTimers from "@sinonjs/fake-timers";

const AUDIO = [
  "AudioBufferSourceNode",
  "AudioContext",
  "BiquadFilterNode",
  "DynamicsCompressorNode",
  "GainNode",
  "OscillatorNode",
];
const nothing = () => {};

export function addPolyfills(window) {
  // Any part of the audio graph, in a context that is never allowed to start.
  const silent = new Proxy(function () {}, {
    get: (_, name) => (name === Symbol.toPrimitive ? () => 0 : name === "then" ? null : silent),
    set: () => true,
    apply: () => silent,
    construct: () => silent,
  });
  Object.assign(window, { Blob, File, TextDecoder, TextEncoder, structuredClone });
  for (const name of AUDIO) window[name] = silent;
  window.scrollTo = window.print = window.Element.prototype.scrollIntoView = nothing;
  window.matchMedia = (query) => ({ matches: query.includes("prefers-reduced-motion: reduce") });
  window.navigator.userActivation = { hasBeenActive: false };
  window.HTMLCanvasElement.prototype.getContext = () => ({
    measureText: (text) => ({ width: 55 * text.length }), // about right for Latin at 100 px
  });
  addDialogs(window);
  speedUpSelectors(window);
}

/**
 * Selectors start from these two lookups, whose live collections would take half of a test's time.
 * These use an index that lasts until the page changes, and leave out the inside of a drawing.
 */
function speedUpSelectors({ Document, Element, MutationObserver, document }) {
  let indexes = new Map();
  const changes = new MutationObserver(() => (indexes = new Map()));
  changes.observe(document, { subtree: true, childList: true, attributeFilter: ["class"] });

  function addChildren(index, parent) {
    for (let child = parent.firstElementChild; child; child = child.nextElementSibling) {
      const { localName } = child;
      const classes = child.getAttribute("class")?.split(" ") ?? [];
      for (const key of ["*", localName, ...classes.map((name) => `.${name}`)])
        (index[key] ??= []).push(child);
      if (localName !== "svg") addChildren(index, child);
    }
    return index;
  }
  function lookUp(root, key) {
    if (changes.takeRecords().length || !root.isConnected) indexes = new Map();
    if (!indexes.has(root)) indexes.set(root, addChildren({}, root));
    return indexes.get(root)[key] ?? [];
  }
  for (const { prototype } of [Document, Element]) {
    prototype.getElementsByTagName = function (name) {
      return lookUp(this, name);
    };
    prototype.getElementsByClassName = function (name) {
      return lookUp(this, `.${name}`);
    };
  }
}

function addDialogs({ document, Event, HTMLDialogElement }) {
  const focusedBefore = new WeakMap();
  Object.assign(HTMLDialogElement.prototype, {
    showModal() {
      focusedBefore.set(this, document.activeElement);
      this.open = true;
      (this.querySelector("[autofocus]") ?? this.querySelector("button, input"))?.focus();
    },
    close() {
      if (!this.open) return;
      this.open = false;
      focusedBefore.get(this).focus();
      queueMicrotask(() => this.dispatchEvent(new Event("close")));
    },
  });
}

/** Gives the page timers that move only with the returned clock. */
export function addClock(window) {
  const clock = FakeTimers.withGlobal(window).createClock();
  const { setTimeout, clearTimeout, setInterval, clearInterval } = clock;
  Object.assign(window, { setTimeout, clearTimeout, setInterval, clearInterval });
  window.requestAnimationFrame = setTimeout;
  window.performance.now = () => clock.now;
  return clock;
}

/** A `localStorage` over an object that the tabs of one device share. */
export function addStorage(window, items, onChange) {
  const value = {
    get length() {
      return Object.keys(items).length;
    },
    key: (at) => Object.keys(items)[at] ?? null,
    getItem: (key) => items[key] ?? null,
    setItem(key, text) {
      items[key] = `${text}`;
      onChange(key);
    },
    removeItem(key) {
      delete items[key];
      onChange(key);
    },
  };
  Object.defineProperty(window, "localStorage", { value, configurable: true });
}

/** An `indexedDB` that tells `onOpen` when each database that it opens will be closed again. */
export function addDatabases(window, factory, onOpen) {
  function open(name) {
    const opening = factory.open(name);
    const untilClosed = new Promise((closed) =>
      opening.addEventListener("success", () => {
        const close = opening.result.close.bind(opening.result);
        opening.result.close = () => closed(close());
      }),
    );
    onOpen(untilClosed);
    return opening;
  }
  window.indexedDB = { open, databases: () => factory.databases() };
}

/** jsdom cannot leave a page, and `location` cannot be replaced, so this reaches behind it. */
export function onNavigation({ location }, navigate) {
  const [implementation] = Object.getOwnPropertySymbols(location).map((key) => location[key]);
  implementation.reload = () => navigate(null);
  implementation.assign = (url) => navigate(new URL(url, location.href).href);
}
