// Pages are functions from state to markup. `render` changes only what differs, so a new view
// never takes away the focus or a half-typed word. Strings only ever become text nodes.
// Markup that is frozen, and used again, is skipped with all that it holds.

/** @import {Markup, Props, Tag} from "../types.js" */
/** @typedef {HTMLElement|SVGElement} Styled */

const SVG = "http://www.w3.org/2000/svg";
/** @type {WeakMap<Element, Map<string, Styled|Text>>} */
const childrenOf = new WeakMap();
/** @type {WeakMap<Element, Tag>} */
const drawnFrom = new WeakMap();

/**
 * @param {string} tag An element's name and classes, such as `p.hint`.
 * @param {Props|null} [props] Attributes, `on…` handlers, `style`, and a `key`.
 * @param {...Markup} children
 * @returns {Tag}
 */
export const h = (tag, props, ...children) => ({ tag, props: props ?? {}, children });

/** @type {(parent: Element, markup: Markup) => void} */
export function render(parent, markup) {
  const before = childrenOf.get(parent);
  const wanted = new Map(keyed([markup], ""));
  for (const [key, node] of before ?? []) if (!wanted.has(key)) node.remove();
  const nodes = new Map();
  childrenOf.set(parent, nodes);
  let place = parent.firstChild;
  for (const [key, part] of wanted) {
    const node = before?.get(key) ?? create(part, parent);
    nodes.set(key, node);
    update(node, part);
    if (node === place) place = place.nextSibling;
    else parent.insertBefore(node, place);
  }
}

/** @type {(parts: Markup[], path: string) => [string, Tag|string][]} */
function keyed(parts, path) {
  return parts.flatMap((part, index) => {
    if (Array.isArray(part)) return keyed(part, `${path}${index}/`);
    if (!part && part !== 0) return [];
    if (typeof part !== "object") return [[`${path}${index}`, `${part}`]];
    return [[`${path}${part.props.key ?? index} ${part.tag}`, part]];
  });
}

/** @type {(part: Tag|string, parent: Element) => Styled|Text} */
function create(part, parent) {
  if (typeof part === "string") return document.createTextNode("");
  const [name, ...classes] = part.tag.split(".");
  const isSvg = name === "svg" || parent.namespaceURI === SVG;
  const element = isSvg ? document.createElementNS(SVG, name) : document.createElement(name);
  element.classList.add(...classes);
  return element;
}

/** @type {(node: Styled|Text, part: Tag|string) => void} */
function update(node, part) {
  if (typeof part === "string" || node instanceof Text) {
    if (node.nodeValue !== part) node.nodeValue = `${part}`;
    return;
  }
  if (drawnFrom.get(node) === part && Object.isFrozen(part)) return;
  const before = drawnFrom.get(node)?.props ?? {};
  drawnFrom.set(node, part);
  render(node, part.children);
  for (const [name, value] of Object.entries(part.props.style ?? {})) {
    node.style.setProperty(name, `${value}`);
  }
  for (const name of Object.keys({ ...before, ...part.props })) {
    const value = part.props[name];
    if (/^(on|checked|selected)/.test(name)) Object.assign(node, { [name]: value });
    else if (name === "key" || name === "style" || value === before[name]) continue;
    else if (value == null || (value === false && !name.startsWith("aria-"))) {
      node.removeAttribute(name);
    } else node.setAttribute(name, `${value}`);
  }
}

/** @type {Set<() => void>} Everything on the page that `redraw` keeps up to date. */
export const painters = new Set();

export function redraw() {
  painters.forEach((paint) => paint());
  document.dispatchEvent(new Event("drawn"));
}

/**
 * A new element at the end of the page.
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name
 * @param {string} [className]
 */
export function mount(name, className) {
  const element = document.body.appendChild(document.createElement(name));
  if (className) element.className = className;
  return element;
}
