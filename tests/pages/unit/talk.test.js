import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { JSDOM } from "jsdom";

import { openPage } from "./blank-page.js";

const page = openPage(new JSDOM().window);
const { callsSoFar, mostAccused } = await page.load("shared/talk.js");
const { framesOf } = await page.load("shared/frames.js");
const { STAMP } = await page.load("shared/pacing.js");

const PHONE_LAG_MS = 400;
const offers = readFileSync(new URL("../../../spyhost/party/talk/offers.py", import.meta.url));
const serverMs = (name) => 1000 * new RegExp(`^${name} = (\\d+)`, "m").exec(offers)[1];
const lengthOf = (frames) => frames.reduce((sum, { ms }) => sum + ms, PHONE_LAG_MS);
const untilTheStamp = (frames) => lengthOf(frames.filter(({ revealed }) => revealed < STAMP));
const players = ["p1", "p2", "p3", "p4"].map((id) => ({ id }));
const idsOf = (some) => Array.from(some, ({ id }) => id);

test("the most accused are all who lead, and nobody before anyone points", () => {
  const leaders = (pointing) => idsOf(mostAccused({ players, pointing }));
  assert.deepEqual(leaders(undefined), []);
  assert.deepEqual(leaders({ p1: "p3", p3: "p1" }), ["p1", "p3"]);
  assert.deepEqual(leaders({ p1: "p3", p3: "p1", p4: "p3" }), ["p3"]);
});

test("calls are counted towards what is needed", () => {
  const view = { players: [...players, { id: "p5", calls_vote: true }], needed: 3 };
  const { asking, missing } = callsSoFar(view);
  assert.deepEqual([idsOf(asking), missing], [["p5"], 2]);
});

test("every verdict is stamped before the server lets anyone react or move on", () => {
  for (let ballots = 0; ballots <= 20; ballots++) {
    const result = { kind: "voted_out", votes: { p1: ballots }, outs: ["p1"] };
    const frames = framesOf({ result, players, you: { seats: [] } }, null);
    assert.ok(untilTheStamp(frames) <= serverMs("PLAYED_OUT_SECONDS"), `${ballots} ballots`);
  }
});

test("an ending has played out before the server lets the table deal again", () => {
  const history = [{ kind: "guessed", guesser: "p1", guess: "Tea", votes: {}, outs: ["p1"] }];
  const view = { winner: "white", history, players: [{ id: "p1", won: true }], you: { seats: [] } };
  const frames = framesOf(view, null);
  assert.ok(frames.some(({ heldView }) => heldView));
  assert.ok(untilTheStamp(frames) <= serverMs("PLAYED_OUT_SECONDS"));
  assert.ok(lengthOf(frames) <= serverMs("RESULT_SECONDS"));
});
