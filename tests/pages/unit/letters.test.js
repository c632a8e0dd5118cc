import assert from "node:assert/strict";
import { test } from "node:test";

import { JSDOM } from "jsdom";

import { openPage } from "./blank-page.js";

const { spelledSoFar } = await openPage(new JSDOM().window).load("screen/scenes/guess/letters.js");

const stagesOf = (guess) => [
  ...new Set(Array.from({ length: 240 }, (_, at) => spelledSoFar(guess, at * 10).text)),
];

for (const segmenter of [Intl.Segmenter, undefined]) {
  test(`a guess appears by whole letters, ${segmenter ? "with" : "without"} a segmenter`, () => {
    Intl.Segmenter = segmenter;
    assert.deepEqual(stagesOf("e\u0301t"), ["", "e\u0301", "e\u0301t"]);
    assert.deepEqual(stagesOf("👩🏽‍🚀"), ["", "👩🏽‍🚀"]);
    assert.deepEqual(stagesOf("قط ب"), ["", "ق\u200d", "قط", "قط ", "قط ب"]);
  });
}
