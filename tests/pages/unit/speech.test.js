import assert from "node:assert/strict";
import { test } from "node:test";

import { JSDOM } from "jsdom";

import { openPage } from "./blank-page.js";

const { bestVoice, wordsOf } = await openPage(new JSDOM().window).load("screen/audio/voices.js");

const MAC = [
  ["Albert", "en-US", "com.apple.speech.synthesis.voice.Albert"],
  ["Cloches", "en-US", "com.apple.speech.synthesis.voice.Bells"],
  ["Eddy (English (UK))", "en-GB", "com.apple.eloquence.en-GB.Eddy"],
  ["Daniel", "en-GB", "com.apple.voice.compact.en-GB.Daniel"],
  ["Samantha", "en-US", "com.apple.voice.compact.en-US.Samantha"],
  ["Grandpa (German (Germany))", "de-DE", "com.apple.eloquence.de-DE.Grandpa"],
  ["Anna", "de-DE", "com.apple.voice.compact.de-DE.Anna"],
  ["Sinji", "zh-HK", "com.apple.voice.compact.zh-HK.Sinji"],
  ["Meijia", "zh-TW", "com.apple.voice.compact.zh-TW.Meijia"],
  ["Tingting", "zh-CN", "com.apple.voice.compact.zh-CN.Tingting"],
];
const SAFARI = MAC.map(([name, lang, voiceURI]) => ({
  name,
  lang,
  voiceURI,
  default: true,
  localService: true,
}));
const CHROME = SAFARI.map((voice) => ({ ...voice, voiceURI: voice.name, default: false }));

test("a Mac's ordinary voice of the right region is taken, in Safari and in Chrome", () => {
  for (const voices of [SAFARI, CHROME]) {
    for (const [page, browser, name] of [
      ["en", "en-US", "Samantha"],
      ["en", "en-GB", "Daniel"],
      ["en", "fr-FR", "Samantha"],
      ["de", "de-DE", "Anna"],
      ["zh", "zh-HK", "Tingting"],
      ["zh-TW", "en-US", "Meijia"],
      ["ko", "ko-KR", undefined],
    ]) {
      assert.equal(bestVoice(voices, page, browser)?.name, name);
    }
  }
});

test("a poor voice is better than none, but one on a server is never taken", () => {
  const [albert, , , daniel] = SAFARI;
  assert.equal(bestVoice([{ ...daniel, localService: false }, albert], "en", "en-GB"), albert);
  const withoutTingting = SAFARI.slice(0, -1);
  assert.equal(bestVoice(withoutTingting, "zh", "zh-CN").name, "Meijia");
});

test("the narrator is given words, digits and punctuation, and no emoji", () => {
  const line = document.createElement("p");
  line.innerHTML = "<i>🕵️‍♀️</i><b>\u2068Zoë 👍🏽🇫🇷\u2069</b>✓ got 3 votes! 卧底";
  assert.equal(wordsOf(line), "Zoë got 3 votes! 卧底");
});
