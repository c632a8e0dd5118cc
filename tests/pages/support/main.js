// The process in which the tests' pages live. It answers each line of JSON from `devices.py`.
//
// Before and after every command, all messages that are on their way arrive. A page's clock moves
// only when a command says so. So a test sees the same on a fast machine as on a slow one.
import { createInterface } from "node:readline";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";

import { IDBFactory } from "fake-indexeddb";

import { Network } from "./network.js";
import { errors, Tab } from "./tab.js";
import * as user from "./user.js";

const STEP_MS = 100;
const LONGEST_WAIT_MS = 15_000; // on a page's clock, and longer than any animation
const REAL_WAIT_MS = 5000; // for what the server does by itself; only a failing test waits it out

const tabs = [];
const events = () => tabs.reduce((sum, { device }) => sum + device.network.events, 0);

async function settle() {
  for (let before; before !== events();) {
    before = events();
    await Promise.all(tabs.map((tab) => tab.loading));
    await Promise.all([...new Set(tabs.map((tab) => tab.device))].map((it) => it.network.drain()));
    await nextTurn();
    for (const tab of tabs) tab.clock?.tick(0);
  }
}

/** In steps, so that a heartbeat is answered before the page gives up on it. */
async function wait(tab, ms) {
  for (let left = ms; left > 0; left -= STEP_MS) {
    const before = events();
    tab.clock.tick(Math.min(left, STEP_MS));
    await nextTurn();
    if (events() !== before) await settle();
  }
}

/** Lets time pass on the page until the action is possible. */
async function patiently(tab, action, ...values) {
  const deadline = Date.now() + REAL_WAIT_MS;
  for (let waited = 0; ; waited += STEP_MS) {
    try {
      return user[action](tab.window, ...values);
    } catch (error) {
      const isOutOfTime = waited >= LONGEST_WAIT_MS && Date.now() > deadline;
      if (isOutOfTime || !(error instanceof user.NotYet)) throw error;
    }
    await (waited < LONGEST_WAIT_MS ? wait(tab, STEP_MS) : sleep(20).then(settle));
  }
}

const addTab = (device) => tabs.push(new Tab(device)) - 1;

const COMMANDS = {
  newDevice: (_, language, storage) =>
    addTab({
      language,
      storage,
      indexedDB: new IDBFactory(),
      network: new Network(),
      tabs: new Set(),
    }),
  newTab: (tab) => addTab(tab.device),
  addInitScript: (tab, script) => tab.initScripts.push(script),
  load: (tab, url) => tab.load(url),
  unload: (tab) => tab.unload(),
  storage: (tab) => tab.device.storage,
  network: (tab, field) => tab.device.network[field],
  turn: (tab, state, closesSockets) => tab.device.network.turn(state, closesSockets),
  refuse: (tab, parts) => (tab.device.network.refused = parts),
  now: (tab, action, ...values) => user[action](tab.window, ...values),
  patiently,
  wait,
};

async function answer([command, tab, ...values]) {
  if (command === "closeAll") {
    for (const each of tabs.splice(0)) each.unload();
    return errors.splice(0);
  }
  await settle();
  const before = events();
  const value = await COMMANDS[command](tabs[tab], ...values);
  await nextTurn();
  if (events() !== before) await settle();
  return value;
}

for (const event of ["uncaughtException", "unhandledRejection"])
  process.on(event, (error) => errors.push(error?.stack ?? `${error}`));

for await (const line of createInterface({ input: process.stdin })) {
  const reply = await answer(JSON.parse(line)).then(
    (value) => ({ value }),
    (error) => ({ error: [error instanceof user.NotYet ? error.message : error.stack, ...errors] }),
  );
  console.log(JSON.stringify(reply));
}
process.exit();
