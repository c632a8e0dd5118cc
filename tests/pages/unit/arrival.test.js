import assert from "node:assert/strict";
import { test } from "node:test";

import {
  addressOf,
  asking,
  codeFound,
  opened,
  refused,
  seatLost,
  viewed,
} from "../../../spyhost/static/phone/joining/arrival.js";

const at = (path, hasToken = false) => opened(new URL(path, "http://party.test"), hasToken);
const error = (code, more) => ({ type: "error", code, ...more });
const brief = ({ name, code, notice }) => [name, code, notice].filter(Boolean).join(" ");
const SEATED = { name: "at_table", code: "KQZM" };

test("a phone starts where its address and its token put it", () => {
  assert.equal(brief(at("/")), "asking_code");
  assert.equal(brief(at("/spy/kqzm")), "asking_name KQZM");
  assert.equal(brief(at("/KQZM", true)), "resuming KQZM");
  assert.equal(brief(at("/KQZM?watch", true)), "watching KQZM");
});

test("a good code leads to the name, or to watching", () => {
  assert.equal(brief(codeFound(at("/"), "KQZM")), "asking_name KQZM");
  assert.equal(brief(codeFound(at("/?watch"), "KQZM")), "watching KQZM");
  assert.equal(codeFound(SEATED, "BCDF"), SEATED);
});

test("a wrong code asks for another, and a watcher stays one", () => {
  assert.equal(brief(refused(at("/KQZM"), error("no_table"))), "asking_code error.no_table");
  const watcher = refused(at("/KQZM?watch"), error("no_table"));
  assert.equal(brief(codeFound(watcher, "BCDF")), "watching BCDF");
});

test("a taken name is remembered, for the offer of its seat, through a reconnection", () => {
  const state = codeFound(refused(at("/KQZM"), error("name_taken"), "Ana"), "KQZM");
  assert.equal(brief(state), "asking_name KQZM name_is_taken");
  assert.equal(state.refused.asked, "Ana");
});

test("a late or abandoned refusal moves nobody", () => {
  assert.equal(refused(SEATED, error("offline"), "Ana"), SEATED);
  const state = at("/KQZM");
  assert.equal(refused(state, error("abandoned"), "Ana"), state);
});

test("a lost seat says why, and keeps the code while the table lasts", () => {
  assert.equal(brief(seatLost(SEATED, "removed")), "asking_name KQZM bye.removed");
  assert.equal(brief(seatLost(SEATED, null)), "asking_name KQZM");
  assert.equal(brief(seatLost(SEATED, "closed")), "asking_code bye.closed");
  assert.equal(brief(seatLost(SEATED, "restarted")), "asking_code bye.restarted");
});

test("a view settles which table it is", () => {
  assert.equal(brief(viewed(at("/KQZM", true), "BCDF")), "at_table BCDF");
  assert.equal(brief(viewed(at("/KQZM?watch"), "KQZM")), "watching KQZM");
});

test("a reload comes back to the same state", () => {
  for (const state of [asking(null), asking("KQZM"), at("/?watch"), at("/KQZM?watch")]) {
    assert.deepEqual(at(addressOf(state)), state);
  }
});
