// The types, and the oldest browsers. They share one compiled program, which is most of their cost.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import ts from "typescript";

import { tooNewInScripts, tooNewInStyles } from "./too-new.js";

const STATIC = fileURLToPath(new URL("../../../spyhost/static", import.meta.url));
const filesEndingIn = (ending) =>
  readdirSync(STATIC, { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => join(STATIC, name));

test("the style sheets keep to the oldest browsers", () => {
  const sheets = filesEndingIn(".css");
  const found = sheets.flatMap((file) =>
    tooNewInStyles(readFileSync(file, "utf8")).map((each) => `${file}:${each}`),
  );
  assert.ok(sheets.length > 10);
  assert.deepEqual(found, []);
});

const HERE = fileURLToPath(new URL(".", import.meta.url));
const { config } = ts.readConfigFile(join(HERE, "../tsconfig.json"), ts.sys.readFile);
const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, join(HERE, ".."));
const PLANTED = join(HERE, "planted.js");
const program = ts.createProgram([...fileNames, PLANTED], options);

test("the types check", () => {
  const found = ts.formatDiagnostics(ts.getPreEmitDiagnostics(program), ts.createCompilerHost({}));
  assert.ok(!found, found);
});

test("the scripts keep to the oldest browsers, and one that does not is caught", () => {
  const tooNew = ["requestSubmit", "at", "structuredClone", "hasOwn", "timeout"];
  assert.deepEqual(
    tooNewInScripts(program, [...filesEndingIn(".js"), PLANTED]),
    tooNew.map((name) => `planted.js: ${name}`),
  );
});

for (const rule of [
  "a:has(b) { top: 0 }",
  ":is(a, b) { top: 0 }",
  "a:not(.b, .c) { top: 0 }",
  "a { rotate: 1deg }",
  "a { overflow: clip }",
  "a { --room: 100cqi }",
  "a { height: 100dvh }",
  "a { color: color-mix(in srgb, red, blue) }",
  "@container (width > 1px) { a { top: 0 } }",
]) {
  test(`${rule} is caught`, () => assert.equal(tooNewInStyles(rule).length, 1));
}
