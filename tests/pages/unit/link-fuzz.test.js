// The link under random delays and outages: it always comes back, and with the latest view.
import assert from "node:assert/strict";
import { test } from "node:test";

import FakeTimers from "@sinonjs/fake-timers";

import { openPage, settled } from "./blank-page.js";
import { openNetwork, seeded } from "./fake-network.js";

const SEEDS = 24;
const OUTAGES = 20;
const NOTICED_MS = 6000; // a poll that fails, and then the first try at another
const MOST_MS = 7500; // to notice, and for a new connection past the dead ones

async function play(seed, clock) {
  const { load } = openPage();
  Object.defineProperty(navigator, "vendor", { value: seed % 5 ? "Google Inc." : "Apple" });
  const link = await load("shared/net/link.js");
  const random = seeded(seed);
  const network = openNetwork(random, { slowestMs: 600, socketsWork: seed % 4 > 0 });
  let shown;
  let isTold;
  link.connect({
    greet: (ask) => ask({ type: "resume" }),
    receive: (view) => (shown = view.version),
    report: (connected) => (isTold = !connected),
  });

  async function passUntil(isDone, mostMs) {
    let isLate = false;
    const timer = setTimeout(() => (isLate = true), mostMs);
    while (!isDone() && !isLate) {
      clock.next();
      await settled();
    }
    clearTimeout(timer);
  }
  const pass = (ms) => passUntil(() => false, ms);
  const wake = () => document.dispatchEvent(new Event("visibilitychange"));
  const isUpToDate = () => link.isConnected() && shown === network.version;

  for (let outage = 0; outage < OUTAGES; outage++) {
    network.swallow();
    network.change();
    const silence = random() * 10_000;
    await pass(silence);
    assert.ok(silence < NOTICED_MS || isTold, `unnoticed: seed ${seed}, outage ${outage}`);
    network.restore();
    // A screen lock ends with an event, and a gap in the Wi-Fi does not.
    if (random() < 0.5) wake();
    await passUntil(isUpToDate, MOST_MS);
    assert.ok(isUpToDate(), `seed ${seed}, outage ${outage}`);
    // The next one may strike in the middle of a new connection.
    if (random() < 0.7) wake();
    await pass(random() * 1000);
  }
}

test("a page notices any long silence, and afterwards soon has the latest view", async () => {
  for (let seed = 0; seed < SEEDS; seed++) {
    const clock = FakeTimers.install({ toFake: ["setTimeout", "clearTimeout", "setInterval"] });
    await play(seed, clock).finally(() => clock.uninstall());
  }
});
