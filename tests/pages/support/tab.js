// One tab: the page that the server sends, with its scripts running under jsdom.
import { SourceTextModule } from "node:vm";

import { JSDOM, VirtualConsole } from "jsdom";

import { addClock, addDatabases, addPolyfills, addStorage, onNavigation } from "./polyfills.js";

/** What the pages have thrown or logged as an error. Each test has to leave it empty. */
export const errors = [];

export class Tab {
  /** Scripts to run before the page's own, at every load. */
  initScripts = [];
  loading = Promise.resolve();
  #sockets = [];

  constructor(device) {
    this.device = device;
    device.tabs.add(this);
  }

  /** Without a URL it reloads, which keeps `history.state`. */
  load(url) {
    const state = url ? null : this.window.history.state;
    url ??= this.window.location.href;
    this.device.network.events++;
    // A page that asks for this is still running, so it is unloaded only afterwards.
    this.loading = this.loading.then(() => this.#load(url, state));
  }

  async #load(url, state) {
    this.unload();
    const { network, language } = this.device;
    const response = await network.fetch(new URL(url), {
      headers: { "Accept-Language": language },
    });
    const virtualConsole = new VirtualConsole()
      .on("error", (text) => errors.push(`${text}`))
      .on("jsdomError", (error) => errors.push(error.detail?.stack ?? error.stack));
    const options = { url, virtualConsole, runScripts: "outside-only", pretendToBeVisual: true };
    const dom = new JSDOM(await response.text(), options);
    const { window } = dom;
    this.#equip(window);
    window.history.replaceState(state, "");
    for (const script of this.initScripts) window.eval(script);
    await this.#importer(dom)(window.document.querySelector("script").src);
  }

  #equip(window) {
    const { network, language, storage, indexedDB, tabs } = this.device;
    const sockets = (this.#sockets = []);
    this.window = window;
    this.clock = addClock(window);
    addPolyfills(window);
    addStorage(window, storage, (key) => {
      for (const { window: other } of tabs) {
        const tell = () => other.dispatchEvent(new other.StorageEvent("storage", { key }));
        if (other && other !== window) queueMicrotask(tell);
      }
    });
    onNavigation(window, (url) => this.load(url));
    Object.defineProperty(window.navigator, "language", { value: language });
    addDatabases(window, indexedDB, (untilClosed) => network.track(untilClosed));
    window.fetch = (url, options) =>
      this.#whileOpen(window, network.fetch(new URL(url, window.location.href), options));
    window.WebSocket = function (url) {
      sockets.push(network.openSocket(new URL(url)));
      return sockets.at(-1);
    };
    window.WebSocket.OPEN = 1;
    // Style sheets are never fetched, but a page may wait for one.
    new window.MutationObserver((changes) => {
      for (const link of changes.flatMap(({ addedNodes }) => [...addedNodes]))
        link.dispatchEvent(new window.Event("load"));
    }).observe(window.document.head, { childList: true });
  }

  /** A page that has been left hears no more answers. */
  #whileOpen = (window, promise) =>
    promise.finally(() => this.window !== window && new Promise(() => {}));

  /** Returns the page's `import()`. */
  #importer(dom) {
    const modules = new Map();
    const evaluated = new Map();
    const compile = async (url) => {
      const response = await dom.window.fetch(url);
      if (!response.ok) throw new Error(`HTTP ${response.status} for ${url}`);
      const module = new SourceTextModule(await response.text(), {
        identifier: url,
        context: dom.getInternalVMContext(),
        initializeImportMeta: (meta) => (meta.url = url),
        importModuleDynamically: (name) => run(new URL(name, url).href),
      });
      return module;
    };
    const once = (cache, make) => (url) => cache.get(url) ?? cache.set(url, make(url)).get(url);
    const get = once(modules, compile);
    const run = once(evaluated, async (url) => {
      const module = await get(url);
      if (module.status === "unlinked")
        await module.link((name, { identifier }) => get(new URL(name, identifier).href));
      await module.evaluate();
      return module;
    });
    return run;
  }

  /** The window is left to the garbage collector, since closing it fails what is still running. */
  unload() {
    this.window?.dispatchEvent(new this.window.Event("pagehide"));
    for (const socket of this.#sockets) socket.close();
    this.window = this.clock = null;
  }
}
