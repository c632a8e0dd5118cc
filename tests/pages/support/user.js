// What a person reads on a page and does to it. Each function takes the page's window.

const CONTROLS = "button, a, [type=checkbox], [type=radio], summary";
const FIELDS = "input, select, textarea";

/** The person may still get what they want, by waiting. */
export class NotYet extends Error {}

const tidy = (text) =>
  text
    .replace(/[\u2068\u2069]/g, "")
    .replace(/\s+/g, " ")
    .trim();
const all = (scope, selector) => [...scope.querySelectorAll(selector)];
const topmost = ({ document }) => all(document, "dialog[open]").pop() ?? document.body;

/** The pieces of text that a screen reader would take for an element's name. */
function pieces(node) {
  if (node.nodeType === node.TEXT_NODE) return [tidy(node.data)].filter(Boolean);
  if (node.getAttribute("aria-hidden") === "true" || node.localName === "select") return [];
  if (node.hasAttribute("aria-label")) return [tidy(node.getAttribute("aria-label"))];
  return [...node.childNodes].flatMap(pieces);
}

function namePieces(control) {
  const isNamedByItself = control.hasAttribute("aria-label") || !control.matches(FIELDS);
  const source = isNamedByItself ? control : control.labels[0];
  return source ? pieces(source) : [];
}

const nameOf = (control) => namePieces(control).join(" ");

/** By its whole name, or else by one line of it. `within` is a selector or a group's name. */
function find(window, kinds, label, within) {
  const top = topmost(window);
  const groups = within
    ? all(top, "fieldset, [role=group]").filter((group) => pieces(group)[0]?.startsWith(within))
    : [top];
  const scopes = groups.length ? groups : all(top, within);
  const controls = [...new Set(scopes.flatMap((scope) => all(scope, kinds)))];
  const exact = controls.filter((control) => label === null || nameOf(control) === label);
  const found = exact.length ? exact : controls.filter((it) => namePieces(it).includes(label));
  if (found.length === 1 || (found.length && label === null)) return found[0];
  throw new NotYet(
    `${found.length} are called “${label}”, of: ${controls.map(nameOf).join(" | ")}`,
  );
}

const fire = (window, target, type, fields) =>
  target.dispatchEvent(
    Object.assign(new window.Event(type, { bubbles: true, cancelable: true }), fields),
  );

function activate({ navigator }) {
  if (navigator.userActivation) navigator.userActivation.hasBeenActive = true;
}

export const texts = ({ document }, selector) =>
  all(document, selector).map((element) => tidy(element.textContent));

export const attributes = ({ document }, selector, name) =>
  all(document, selector).map((element) => element.getAttribute(name));

export const buttons = (window) => all(topmost(window), "button").map(nameOf);

export const text = (window) =>
  texts(window, "body > :is(.page, main, dialog), .toast").join(" ").trim();

export function sees(window, wanted) {
  const shown = text(window);
  if (!shown.toLowerCase().includes(tidy(wanted).toLowerCase()))
    throw new NotYet(`“${wanted}” is not in: ${shown}`);
}

export function has(window, selector) {
  if (!window.document.querySelector(selector))
    throw new NotYet(`There is no ${selector} in: ${text(window)}`);
}

export function stateOf(window, label, within) {
  const control = find(window, `${CONTROLS}, ${FIELDS}`, label, within);
  return {
    enabled: !control.matches(":disabled"),
    blocked: control.hasAttribute("aria-disabled"),
    on: !!control.checked || control.getAttribute("aria-pressed") === "true",
    focused: control === window.document.activeElement,
    value: control.selectedOptions ? tidy(control.selectedOptions[0].text) : control.value,
  };
}

export function canTap(window, label, within) {
  const { enabled, blocked } = stateOf(window, label, within);
  if (!enabled || blocked) throw new NotYet(`“${label}” is ${enabled ? "blocked" : "disabled"}`);
}

/** With no layout, every control lies under every tap, which is the tap guard's hardest case. */
export function tap(window, label, within) {
  const control = find(window, CONTROLS, label, within);
  if (control.matches(":disabled")) return;
  activate(window);
  fire(window, control, "pointerdown");
  control.focus();
  const where = { bubbles: true, cancelable: true, clientX: 1, clientY: 1, detail: 1 };
  control.dispatchEvent(new window.MouseEvent("click", where));
}

/** Type into a field in place of what it holds, or choose an option by its text. */
export function fill(window, label, value) {
  const field = find(window, FIELDS, label);
  field.focus();
  if (field.options) {
    field.selectedIndex = [...field.options].findIndex((option) => tidy(option.text) === value);
    if (field.selectedIndex < 0) throw new NotYet(`“${label}” has no option “${value}”`);
  } else field.value = field.maxLength < 0 ? value : value.slice(0, field.maxLength);
  fire(window, field, "input");
  if (field.options) fire(window, field, "change");
}

/** Of what a browser does for a key by itself, only Enter, Space and Escape are here. */
export function press(window, name, fields) {
  const key = name === "Space" ? " " : name;
  const target = window.document.activeElement;
  const send = (type) =>
    target.dispatchEvent(
      new window.KeyboardEvent(type, { key, bubbles: true, cancelable: true, ...fields }),
    );
  activate(window);
  const isAllowed = send("keydown");
  if (isAllowed && key === "Escape") topmost(window).close?.();
  if (isAllowed && key === "Enter") {
    if (target.matches("button, a")) target.click();
    else if (target.matches("input")) target.form?.requestSubmit();
  }
  if (send("keyup") && isAllowed && key === " " && target.matches(CONTROLS)) target.click();
}

/** A `paste` or a `drop`, of text or of files that are given as names and base64. */
export function transfer(window, type, text, files) {
  const data = {
    getData: () => text,
    types: files.length ? ["Files"] : ["text/plain"],
    items: [],
    files: files.map(([name, bytes]) => new window.File([Buffer.from(bytes, "base64")], name)),
  };
  fire(window, window.document.activeElement, type, { clipboardData: data, dataTransfer: data });
}

export function setHidden(window, value) {
  Object.defineProperty(window.document, "hidden", { value, configurable: true });
  fire(window, window.document, "visibilitychange");
}

export function evaluate(window, script, argument) {
  const value = window.eval(script);
  return typeof value === "function" ? value(argument) : value;
}
