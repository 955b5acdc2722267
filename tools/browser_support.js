// Fails on scripts, styles and markup that a browser in .browserslistrc lacks, by MDN's tables.
// Usage: node tools/browser_support.js FOLDER. See docs/maintainers/development.md.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { extname, join } from "node:path";
import { parse as parseScript } from "acorn";
import { ancestor, full } from "acorn-walk";
import browserslist from "browserslist";
import { generate, parse as parseStyles, walk } from "css-tree";

const { api, css, html, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Where one of these is missing, the page is a little plainer and nothing else. */
const HARMLESS = new Set([
  "-webkit-tap-highlight-color",
  "accent-color",
  "break-after: avoid",
  "color-scheme",
  "cursor",
  "font-family",
  "forced-color-adjust",
  "navigator.share", // sharing.js offers links in its place.
  "overflow-wrap: anywhere", // base.css puts `break-word` in its place.
  "overscroll-behavior",
  "scrollbar-color",
  "scrollbar-width",
  "text-size-adjust",
  "text-wrap",
  "@page",
  "<dialog>", // dialogs.js stands in for it.
]);
/** MDN dates these by flex boxes. Grids have always had them. */
const GRID_ALIGNMENT = /^(align|justify|place)-\w+: (start|end)$/;
/** On a line, or the one before, that has its own way round what is missing. */
const EXCUSE = /older browsers:/i;
const UNITS = [
  [/^cq/, css.types.length.container_query_length_units],
  [/^dv/, css.types.length.viewport_percentage_units_dynamic],
  [/^lv/, css.types.length.viewport_percentage_units_large],
  [/^sv/, css.types.length.viewport_percentage_units_small],
];
/** A member's owner is not known, so its name is looked up in all that a page commonly handles. */
const OWNERS = [
  ..."Array Function Map Promise RegExp Set String".split(" ").map((name) => javascript.builtins[name]),
  ...`AbortSignal Blob Document Element Event HTMLElement HTMLFormElement HTMLInputElement
    Node Response URL URLSearchParams WebSocket Window`
    .split(/\s+/)
    .map((name) => api[name]),
  { showModal: api.HTMLDialogElement.showModal },
];
const INSTANCES = {
  crypto: api.Crypto,
  document: api.Document,
  navigator: api.Navigator,
  window: api.Window,
};

const oldest = new Map();
for (const [name, version] of browserslist().map((each) => each.split(" "))) {
  const browser = name === "ios_saf" ? "safari_ios" : name;
  oldest.set(browser, Math.min(Number.parseFloat(version), oldest.get(browser) ?? Infinity));
}

/** The oldest supported browsers that lack a feature of MDN's tables. `written` says which prefixes are given. */
function lacking(feature, written = () => false) {
  const number = (version) => Number.parseFloat(`${version}`.replace("≤", ""));
  const has = (browser, version) =>
    [feature.__compat.support[browser]]
      .flat()
      .filter((each) => !each.flags && !each.alternative_name && (!each.prefix || written(each.prefix)))
      .some((each) => number(each.version_added) <= version && !(number(each.version_removed) <= version));
  return feature?.__compat ? [...oldest].filter((each) => !has(...each)).map((each) => each.join(" ")) : [];
}

const own = (table, name) => (table && Object.hasOwn(table, name) ? table[name] : undefined);
const globalNamed = (name) => own(javascript.builtins, name) ?? own(api, name) ?? own(api.Window, name);

/** Each of these calls `use(line, what, feature)` for every feature that it finds. */
function readScript(text, use, path) {
  const edition = path.endsWith("too-old.js")
    ? { ecmaVersion: 5 }
    : { ecmaVersion: 2022, sourceType: "module" };
  const tree = parseScript(text, { ...edition, locations: true });
  const declared = new Set();
  ancestor(tree, { VariablePattern: ({ name }) => declared.add(name) });
  full(tree, ({ local }) => local && declared.add(local.name));
  const found = (node, what, feature) => use(node.loc.start.line, what, feature);
  const pattern = (node, source) =>
    /\(\?<[=!]/.test(source) &&
    found(node, "lookbehind", javascript.regular_expressions.lookbehind_assertion);
  const construction = (node) =>
    node.callee.name === "RegExp" && pattern(node, text.slice(node.start, node.end));
  ancestor(tree, {
    Identifier: (node) => declared.has(node.name) || found(node, node.name, globalNamed(node.name)),
    Literal: (node) => node.regex && pattern(node, node.regex.pattern),
    CallExpression: construction,
    NewExpression: construction,
    StaticBlock: (node) => found(node, "static {}", javascript.classes.static.initialization_blocks),
    MemberExpression(node, _, parents) {
      if (node.computed || node.property.type !== "Identifier") return;
      const [{ object, property }, parent] = [node, parents.at(-2)];
      const { name } = property;
      const owner = !declared.has(object.name) && (own(INSTANCES, object.name) ?? globalNamed(object.name));
      const exact = own(owner, `${name}_static`) ?? own(owner, name);
      if (exact) return found(property, `${object.name}.${name}`, exact);
      // A plain word that is not called is likelier to be a field of Mantis's own.
      if (parent.callee !== node && !/[A-Z]/.test(name)) return;
      const meanings = OWNERS.map((each) => own(each, name)).filter(Boolean);
      if (meanings.every((each) => lacking(each).length)) found(property, `.${name}`, meanings[0]);
    },
  });
}

function readStyles(text, use) {
  walk(parseStyles(text, { positions: true, parseCustomProperty: true }), function (node) {
    const { type, name, property, unit } = node;
    const found = (what, feature) => use(node.loc.start.line, what, feature);
    if (type === "Atrule" && name === "supports") return walk.skip;
    if (type === "Atrule") found(`@${name}`, css["at-rules"][name]);
    if (type === "FeatureRange") found("a range in @media", css["at-rules"].media.range_syntax);
    if (this.rule && (type === "Rule" || type === "Atrule" || (type === "Raw" && node.value.includes("{"))))
      found("nesting", css.selectors.nesting);
    if (type.startsWith("Pseudo")) found(`:${name}`, css.selectors[name]);
    if (type === "Declaration") found(property, css.properties[property]);
    if (type === "Dimension")
      found(unit, UNITS.find(([start]) => start.test(unit))?.[1] ?? css.types.length[unit]);
    if (type === "Function")
      found(`${name}()`, css.types[name] ?? css.types.color[name] ?? css.types.gradient[name]);
    if (type !== "Identifier" || !this.declaration) return;
    const what = `${this.declaration.property}: ${name}`;
    const flex = () => /display:(inline-)?flex/.test(generate(this.block));
    if (!GRID_ALIGNMENT.test(what) || flex()) found(what, css.properties[this.declaration.property]?.[name]);
  });
}

function readMarkup(text, use) {
  for (const { 1: tag, 2: rest, index } of text.matchAll(/<([a-z]+)([^<>]*)>/g)) {
    const line = text.slice(0, index).split("\n").length;
    use(line, `<${tag}>`, html.elements[tag]);
    for (const name of ["inert", "popover"])
      if (rest.split(/[\s=]/).includes(name)) use(line, name, html.global_attributes[name]);
  }
}

const READERS = { ".js": readScript, ".css": readStyles, ".html": readMarkup };
const folder = process.argv[2];
const paths = readdirSync(folder, { recursive: true }).filter((path) => extname(path) in READERS);
const faults = [];
for (const path of paths.map((each) => join(folder, each))) {
  const text = readFileSync(path, "utf8");
  const lines = ["", ...text.split("\n")];
  const use = (line, what, feature) => {
    const browsers = lacking(feature, (prefix) => text.includes(prefix + what));
    if (
      browsers.length &&
      !HARMLESS.has(what) &&
      !HARMLESS.has(what.split(": ")[0]) &&
      !EXCUSE.test(lines[line - 1] + lines[line])
    )
      faults.push(`${path}:${line}: ${what} is missing from ${browsers.join(", ")}`);
  };
  try {
    READERS[extname(path)](text, use, path);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    faults.push(`${path}:${error.loc?.line}: syntax that is wrong or too new: ${error.message}`);
  }
}
console.log(
  faults.join("\n") || `${paths.length} files suit ${[...oldest].map((each) => each.join(" ")).join(", ")}.`,
);
process.exitCode = faults.length || !paths.length ? 1 : 0;
