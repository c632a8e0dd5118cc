// Pages are functions from state to markup. `render` changes only what differs, so a new view
// never takes away the focus or a half-typed word. Strings only ever become text nodes.

/** @import {Markup, Node} from "./types.js" */

const SVG = "http://www.w3.org/2000/svg";

/**
 * @param {string} tag An element's name and classes, such as `p.hint`.
 * @param {Record<string, any>|null} [props] Attributes, `on…` handlers, `style`, and a `key`.
 * @param {...Markup} children
 * @returns {Node}
 */
export const h = (tag, props, ...children) => ({ tag, props: props ?? {}, children });

/**
 * @param {Element} parent
 * @param {Markup} markup
 */
export function render(parent, markup) {
  const before = parent.rendered ?? new Map();
  const wanted = new Map(keyed([markup], ""));
  for (const [key, element] of before) if (!wanted.has(key)) element.remove();
  parent.rendered = new Map();
  let place = parent.firstChild;
  for (const [key, node] of wanted) {
    const element = before.get(key) ?? create(node, parent);
    parent.rendered.set(key, element);
    if (node.tag) update(element, node);
    else if (element.data !== `${node}`) element.data = node;
    if (element === place) place = place.nextSibling;
    else parent.insertBefore(element, place);
  }
}

function keyed(nodes, path) {
  return nodes.flatMap((node, index) => {
    if (Array.isArray(node)) return keyed(node, `${path}${index}/`);
    if (!node && node !== 0) return [];
    return [[`${path}${node.props?.key ?? index} ${node.tag}`, node]];
  });
}

function create({ tag }, parent) {
  if (!tag) return document.createTextNode("");
  const [name, ...classes] = tag.split(".");
  const drawn = name === "svg" || parent.namespaceURI === SVG;
  const element = drawn ? document.createElementNS(SVG, name) : document.createElement(name);
  element.classList.add(...classes);
  return element;
}

function update(element, { props, children }) {
  const before = element.props ?? {};
  element.props = props;
  render(element, children);
  for (const name of Object.keys({ ...before, ...props })) {
    const value = props[name];
    if (name.startsWith("on") || name === "checked" || name === "selected") element[name] = value;
    else if (name === "key" || value === before[name]) continue;
    else if (name === "style") for (const key in value) element.style.setProperty(key, value[key]);
    else if (value == null || (value === false && !name.startsWith("aria-"))) {
      element.removeAttribute(name);
    } else element.setAttribute(name, value);
  }
}

/** @type {Set<() => void>} Everything on the page that `redraw` keeps up to date. */
export const painters = new Set();

export const redraw = () => painters.forEach((paint) => paint());

/**
 * A new element at the end of the page.
 * @param {string} name
 * @param {Record<string, string>} [properties]
 */
export const mount = (name, properties) =>
  document.body.appendChild(Object.assign(document.createElement(name), properties));
