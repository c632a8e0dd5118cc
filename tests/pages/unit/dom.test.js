import assert from "node:assert/strict";
import { test } from "node:test";

import { JSDOM } from "jsdom";

import { openPage } from "./blank-page.js";

const { h, render } = await openPage(new JSDOM().window).load("shared/ui/dom.js");
const blank = () => document.body.appendChild(document.createElement("div"));

test("people's text stays text", () => {
  const root = blank();
  render(root, h("p.hint", { title: '"><b>' }, "<img src=x>", 0, false, null, ["&amp;"]));
  assert.equal(root.querySelectorAll("*").length, 1);
  assert.equal(root.querySelector("p.hint").textContent, "<img src=x>0&amp;");
  assert.equal(root.firstChild.title, '"><b>');
});

test("a half-typed word and the focus outlast what appears around them", () => {
  const root = blank();
  const page = (banner) => [banner && h("p", null, banner), h("input"), banner];
  render(root, page(null));
  const input = root.querySelector("input");
  input.focus();
  input.value = "Ligh";
  render(root, page("Offline"));
  assert.equal(root.children[1], input);
  assert.equal(document.activeElement, input);
  assert.equal(input.value, "Ligh");
});

test("keyed rows keep their elements when they move, and go when they are gone", () => {
  const root = blank();
  const rows = (keys) => [...keys].map((key) => h("li", { key }, key));
  render(root, rows("abc"));
  const [a, , c] = root.children;
  render(root, rows("cda"));
  assert.equal(root.textContent, "cda");
  assert.ok(root.children[0] === c && root.children[2] === a);
});

test("an attribute or a handler that is no longer given is taken away", () => {
  const root = blank();
  let clicks = 0;
  render(root, h("button", { title: "A", "aria-pressed": true, onclick: () => clicks++ }));
  root.firstChild.click();
  render(root, h("button", { disabled: false, "aria-pressed": false }));
  root.firstChild.click();
  assert.equal(root.innerHTML, '<button aria-pressed="false"></button>');
  assert.equal(clicks, 1);
});

test("a checkbox goes back to what the state says", () => {
  const root = blank();
  const box = h("input", { type: "checkbox", checked: false });
  render(root, box);
  root.firstChild.checked = true;
  render(root, box);
  assert.equal(root.firstChild.checked, false);
});

test("what stands in a drawing is drawn too", () => {
  const root = blank();
  render(root, h("svg", null, h("path")));
  assert.equal(root.querySelector("path").namespaceURI, "http://www.w3.org/2000/svg");
});

test("frozen markup is drawn once, and again when it comes back", () => {
  const root = blank();
  const kept = Object.freeze(h("p", null, "kept"));
  render(root, kept);
  root.firstChild.firstChild.nodeValue = "untouched";
  render(root, kept);
  assert.equal(root.textContent, "untouched");
  for (const markup of [h("p", null, "other"), kept]) render(root, markup);
  assert.equal(root.textContent, "kept");
});
