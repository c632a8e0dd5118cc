import assert from "node:assert/strict";
import { test } from "node:test";

import { JSDOM } from "jsdom";

import { openPage } from "./blank-page.js";

const { accept, shownFor } = await openPage(new JSDOM().window).load("shared/table.js");
const discussion = (step, shown_for) => ({ table: "KQZM", step, shown_for, players: [], you: {} });

test("a step's clock starts where the laptop's is, and never goes back", (t) => {
  let now = 500;
  t.mock.method(performance, "now", () => now);
  accept(discussion(7, 40));
  now += 3000;
  assert.equal(shownFor(), 43_000);
  accept(discussion(7, 40));
  assert.equal(shownFor(), 43_000);
  accept(discussion(7, 90)); // after a sleep, through which the page's clock stood still
  assert.equal(shownFor(), 90_000);
  accept(discussion(8));
  assert.equal(shownFor(), 0);
});
