import assert from "node:assert/strict";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { tooNewInScripts, tooNewInStyles } from "./floor.js";

const STATIC = fileURLToPath(new URL("../../spyhost/static", import.meta.url));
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

test("the scripts keep to the oldest browsers, and one that does not is caught", (context) => {
  const folder = mkdtempSync(join(tmpdir(), "floor-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const planted = join(folder, "planted.js");
  writeFileSync(
    planted,
    `document.forms[0].requestSubmit(); [1].at(-1); structuredClone(Object.hasOwn({}, "a"));
     AbortSignal.timeout(1); navigator.vibrate?.(1); document.body.append("");`,
  );
  const tooNew = ["requestSubmit", "at", "structuredClone", "hasOwn", "timeout"];
  assert.deepEqual(
    tooNewInScripts([...filesEndingIn(".js"), planted]),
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
