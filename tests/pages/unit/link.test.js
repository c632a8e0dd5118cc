import assert from "node:assert/strict";
import { test } from "node:test";

import FakeTimers from "@sinonjs/fake-timers";

import { openPage, settled } from "./blank-page.js";

const VOTE = { type: "vote", step: 3, target: "p2" };
const LOCK = { type: "lock", locked: true };

/** A link that has begun to connect, with a network and a clock that the test runs. */
async function start(context, vendor = "Google Inc.") {
  const { window, load } = openPage();
  Object.defineProperty(navigator, "vendor", { value: vendor });
  const link = await load("shared/net/link.js");
  const clock = FakeTimers.install({ toFake: ["setTimeout", "clearTimeout", "setInterval"] });
  context.after(() => clock.uninstall());
  const [sockets, posts, reports, pushes] = [[], [], [], []];

  globalThis.WebSocket = class {
    static OPEN = 1;
    readyState = 0;
    sent = [];
    constructor() {
      sockets.push(this);
    }
    send(text) {
      this.sent.push(JSON.parse(text));
    }
    close() {
      this.readyState = 3;
    }
    async say(message) {
      this.onmessage?.({ data: JSON.stringify(message) });
      await settled();
    }
    answer() {
      return this.say({ type: "ok", ref: this.sent.at(-1).ref });
    }
    open() {
      this.readyState = 1;
      this.onopen();
      return this.answer();
    }
    get types() {
      return this.sent.map(({ type }) => type);
    }
  };
  globalThis.fetch = (_url, { body }) =>
    new Promise((resolve) => {
      async function answer(json) {
        resolve({ ok: true, json: async () => json });
        await settled();
      }
      posts.push({ messages: JSON.parse(body).messages.map(JSON.parse), answer });
    });

  link.connect({
    greet: (ask) => ask({ type: "resume", token: "secret" }),
    receive: (message) => pushes.push(message),
    report: (connected) => reports.push(connected),
  });
  async function pass(ms) {
    clock.tick(ms);
    await settled();
  }
  async function greeted() {
    const socket = sockets.at(-1);
    await socket.open();
    await socket.answer();
    return socket;
  }
  return { link, window, sockets, posts, reports, pushes, pass, greeted };
}

test("requests wait for the greeting, and pushes reach the page", async (context) => {
  const { link, sockets, reports, pushes } = await start(context);
  const reply = link.request(LOCK);
  const [socket] = sockets;
  await socket.open();
  assert.deepEqual([socket.types, link.isConnected()], [["ping", "resume"], false]);
  await socket.answer();
  assert.deepEqual([socket.types.at(-1), link.isConnected(), reports], ["lock", true, [true]]);
  await socket.say({ type: "welcome", token: "new" });
  await socket.answer();
  assert.equal((await reply).type, "ok");
  assert.deepEqual(pushes, [{ type: "welcome", token: "new" }]);
});

test("the same request twice is sent once, and both get the answer", async (context) => {
  const { link, greeted } = await start(context);
  const socket = await greeted();
  const replies = [link.request(LOCK), link.request(LOCK)];
  await socket.answer();
  assert.deepEqual(socket.types, ["ping", "resume", "lock"]);
  assert.equal(await replies[0], await replies[1]);
});

test("a new channel repeats only what does no harm twice, as the same page", async (context) => {
  const { link, greeted, reports } = await start(context);
  const first = await greeted();
  const [vote, lock] = [link.request(VOTE), link.request(LOCK)];
  first.onclose();
  assert.equal((await lock).code, "offline");
  const second = await greeted();
  assert.deepEqual(second.types, ["ping", "resume", "vote"]);
  assert.ok(first.sent[1].page.length >= 16 && second.sent[1].page === first.sent[1].page);
  await second.answer();
  assert.equal((await vote).type, "ok");
  assert.deepEqual(reports, [true, true]); // too brief for a warning
});

test("a channel that only looks open is given up within five seconds", async (context) => {
  const { link, greeted, sockets, reports, pass } = await start(context);
  await greeted();
  await pass(4900);
  assert.equal(link.isConnected(), true);
  await pass(150);
  assert.deepEqual([link.isConnected(), reports, sockets.length], [false, [true, false], 2]);
});

test("a minute of being cut off is told apart, and the link still comes back", async (context) => {
  const { link, window, greeted, reports, pass } = await start(context);
  await greeted();
  window.dispatchEvent(new Event("offline"));
  await pass(59_000);
  assert.deepEqual([link.isLongCutOff(), reports], [false, [true, false]]);
  await pass(1000);
  assert.deepEqual([link.isLongCutOff(), reports], [true, [true, false, false]]);
  await greeted();
  assert.deepEqual([link.isLongCutOff(), reports.at(-1)], [false, true]);
});

test("a request that cannot be sent fails, and is not sent later", async (context) => {
  const { link, greeted, pass } = await start(context);
  const reply = link.request(VOTE);
  await pass(6000);
  assert.equal((await reply).code, "offline");
  assert.deepEqual((await greeted()).types, ["ping", "resume"]);
});

test("waking replaces the connection without waiting to find it dead", async (context) => {
  const { link, window, greeted, sockets } = await start(context);
  const old = await greeted();
  window.document.dispatchEvent(new Event("visibilitychange"));
  assert.deepEqual([link.isConnected(), old.readyState, sockets.length], [false, 3, 2]);
});

test("starting again as someone new abandons what was asked", async (context) => {
  const { link, greeted } = await start(context);
  await greeted();
  const reply = link.request(VOTE);
  link.reintroduce();
  assert.equal((await reply).code, "abandoned");
  assert.deepEqual((await greeted()).types, ["ping", "resume"]);
});

test("it plays over HTTP, and moves to a socket once nothing is awaited", async (context) => {
  const { link, sockets, posts, pass } = await start(context);
  const answer = (post) =>
    post.answer({ connection: "c", messages: [{ type: "ok", ref: post.messages[0].ref }] });
  await pass(400);
  await posts[0].answer({ messages: [] });
  await answer(posts[1]);
  assert.deepEqual([posts[1].messages[0].type, link.isConnected()], ["resume", true]);

  const reply = link.request(LOCK);
  const socket = sockets.at(-1);
  await socket.open();
  await pass(100);
  assert.deepEqual(socket.types, ["ping"]);
  await answer(posts[2]);
  await pass(50);
  assert.deepEqual([(await reply).type, socket.types], ["ok", ["ping", "resume"]]);
});

test("a channel that dies between the view and the greeting's answer is noticed", async (context) => {
  const { sockets, reports, pass } = await start(context);
  await sockets[0].open();
  await sockets[0].say({ type: "view" });
  await pass(5000);
  assert.deepEqual([sockets[0].readyState, reports], [3, [false]]);
});

test("a greeting that is never answered is begun afresh, whatever else is heard", async (context) => {
  const { link, sockets, pass, greeted } = await start(context);
  const [first] = sockets;
  await first.open();
  for (let second = 0; second < 8; second++) {
    await first.say({ type: "view" });
    await pass(1000);
  }
  assert.equal(sockets.length, 2);
  await greeted();
  assert.ok(link.isConnected());
});

test("a socket that is given up while it connects is closed at once", async (context) => {
  const { link, sockets } = await start(context);
  link.reconnect();
  assert.equal(sockets[0].readyState, 3);
});

test("but Safari's is closed only once it has opened, and says nothing", async (context) => {
  const { link, sockets } = await start(context, "Apple Computer, Inc.");
  const [first] = sockets;
  link.reconnect();
  assert.equal(first.readyState, 0);
  first.readyState = 1;
  first.onopen();
  assert.deepEqual([first.readyState, first.sent], [3, []]);
});

test("a change reaches the page as a whole view, and leaves the last one as it was", async (context) => {
  const { greeted, pushes } = await start(context);
  const socket = await greeted();
  const first = { type: "view", version: 4, players: [{ id: "p1" }], order: [1, 2, 3], timer: {} };
  await socket.say(first);
  const patch = { players: { 0: { voted: false } }, order: [[0, 2], [4]], timer: [], can: [[]] };
  await socket.say({ type: "change", view: { version: 5, winner: null, ...patch } });
  const players = [{ id: "p1", voted: false }];
  const second = { type: "view", version: 5, winner: null, players, order: [2, 4], can: [] };
  assert.deepEqual(pushes, [first, second]);
});

test("a change that does not follow on is not shown, and the link starts again", async (context) => {
  const { greeted, pushes, sockets } = await start(context);
  const socket = await greeted();
  await socket.say({ type: "view", version: 4 });
  await socket.say({ type: "change", view: { version: 6 } });
  assert.equal(pushes.length, 1);
  assert.equal(sockets.length, 2);
});
