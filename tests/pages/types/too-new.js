// Finds what a script or a style sheet uses that the oldest supported browsers lack, by MDN's data.

import { createRequire } from "node:module";
import * as css from "css-tree";
import ts from "typescript";

const known = createRequire(import.meta.url)("@mdn/browser-compat-data");

const OLDEST = { chrome: 87, chrome_android: 87, safari_ios: 15.4 };
/** A browser that ignores these only looks plainer. */
const OPTIONAL_PROPERTIES = [
  "accent-color",
  "forced-color-adjust",
  "overflow-clip-margin",
  "container-type", // its units are not optional
  "user-select", // beside its prefixed form
  "cursor",
];
/** Where these are missing they read as undefined, which means no. */
const OPTIONAL_FLAGS = ["fullscreenElement", "hasBeenActive"];
const UNITS = [
  [/^cq/, known.css.types.length.container_query_length_units],
  [/^[dsl]v/, known.css.types.length.viewport_percentage_units_dynamic],
];

function isTooNew(feature) {
  return Object.entries(OLDEST).some(([browser, oldest]) => {
    const spans = [feature?.__compat?.support[browser] ?? []].flat();
    const covers = ({ version_added: from, version_removed: to, prefix, flags, ...span }) =>
      !(prefix || flags || span.alternative_name) &&
      parseFloat(`${from}`.replace("≤", "")) <= oldest &&
      !(parseFloat(to) <= oldest);
    return spans.length > 0 && !spans.some(covers);
  });
}

const functionNamed = (name) =>
  [known.css.types, ...Object.values(known.css.types)].map((group) => group[name]).find(Boolean);

/** What is inside `@supports`, or follows a declaration of the same property, has a fallback. */
export function tooNewInStyles(source) {
  const found = [];
  const note = (node, name, feature) =>
    isTooNew(feature) && found.push(`${node.loc.start.line}: ${name}`);
  const enter = (node, item) => {
    const { type, name, property } = node;
    if (type === "Atrule" && name === "supports") return css.walk.skip;
    if (type === "Declaration") {
      const isOptional = OPTIONAL_PROPERTIES.includes(property) || property.startsWith("-webkit-");
      if (isOptional || item?.prev?.data.property === property) return css.walk.skip;
      const feature = known.css.properties[property];
      note(node, property, feature);
      for (const value of css.findAll(node, (each) => each.type === "Identifier")) {
        note(value, `${property}: ${value.name}`, feature?.[value.name]);
      }
      if (property === "content" && css.find(node, (each) => each.type === "Operator")) {
        note(node, "content: /", feature.alt_text);
      }
    }
    if (type === "Atrule" && name !== "page") note(node, `@${name}`, known.css["at-rules"][name]);
    if (type === "Function") note(node, `${name}()`, functionNamed(name));
    if (type === "Dimension")
      note(node, node.unit, UNITS.find(([unit]) => unit.test(node.unit))?.[1]);
    if (type === "NestingSelector") note(node, "&", known.css.selectors.nesting);
    if (type.startsWith("Pseudo")) note(node, `:${name}`, known.css.selectors[name]);
    if (type === "PseudoClassSelector" && name === "not") {
      const selectors = node.children.first.children;
      const isSimple = selectors.size === 1 && selectors.first.children.size === 1;
      if (!isSimple) note(node, ":not() of more", known.css.selectors.not.selector_list);
    }
  };
  css.walk(css.parse(source, { positions: true, parseCustomProperty: true }), { enter });
  return found;
}

/** MDN's entries for a name that TypeScript's own libraries declare. */
function featuresOf(symbol, ownerType) {
  const declared = symbol?.declarations?.filter((each) =>
    /lib\.[\w.]+d\.ts$/.test(each.getSourceFile().fileName),
  );
  if (!declared?.length) return [];
  const { name } = symbol;
  const owners = [
    ownerType?.symbol?.name,
    ...declared.map((each) => (each.parent.name ?? each.parent.parent?.name)?.text),
  ];
  const { builtins } = known.javascript;
  if (!ownerType) return [known.api[name], known.api.Window[name], builtins[name]];
  return owners.filter(Boolean).flatMap((whole) => {
    const owner = whole.replace(/^Readonly|Constructor$/g, "");
    return [
      known.api[owner]?.[name],
      known.api[owner]?.[`${name}_static`],
      builtins[owner]?.[name],
    ];
  });
}

/** A name that is followed by `?.` may be missing. */
export function tooNewInScripts(program, files) {
  const checker = program.getTypeChecker();
  const found = [];
  function visit(node) {
    if (ts.isIdentifier(node)) {
      const access =
        ts.isPropertyAccessExpression(node.parent) && node.parent.name === node && node.parent;
      const owner = access && checker.getTypeAtLocation(access.expression).getNonNullableType();
      const isGuarded =
        access && access.parent.expression === access && access.parent.questionDotToken;
      const feature = featuresOf(checker.getSymbolAtLocation(node), owner || undefined).find(
        Boolean,
      );
      if (!isGuarded && !OPTIONAL_FLAGS.includes(node.text) && isTooNew(feature)) {
        found.push(`${node.getSourceFile().fileName.split("/").pop()}: ${node.text}`);
      }
    }
    ts.forEachChild(node, visit);
  }
  files.forEach((file) => visit(program.getSourceFile(file)));
  return found;
}
