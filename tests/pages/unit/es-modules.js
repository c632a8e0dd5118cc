// Has Node load the pages' files as ES modules, as a browser does. Node looks for a package.json
// above a file to decide that, and spyhost/static has none.
import { register } from "node:module";
import { isMainThread } from "node:worker_threads";

const PAGES = new URL("../../../spyhost/static/", import.meta.url).href;

// Node loads this file again in a thread of its own, and calls `load` there.
if (isMainThread) register(import.meta.url);

export function load(url, context, next) {
  return next(url, url.startsWith(PAGES) ? { ...context, format: "module" } : context);
}

// A module that is loaded with a query passes it on, so that a test gets a whole page of its own.
export async function resolve(specifier, context, next) {
  const found = await next(specifier, context);
  const isOurs = context.parentURL?.startsWith(PAGES);
  return isOurs ? { ...found, url: found.url + new URL(context.parentURL).search } : found;
}
