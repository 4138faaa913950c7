// @ts-check
/** Holds the pages to the oldest browsers that they promise to run in, by MDN's data on each feature that they use. */

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { parse } from "acorn";
import postcss from "postcss";
import ts from "typescript";

const OLDEST = { chrome: "85", safari_ios: "15.4", firefox: "98" };
const SYNTAX = 2021; // all of which those three read

/** Looked for before they are used, or harmless where they are missing. */
const OPTIONAL = /wakeLock|WakeLock|accent-color|color-scheme|focus-visible|user-select|cursor/;

/** @type {any} */
const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** @type {(path: string[]) => string[]} */
function lacking(path) {
  const support = path.reduce((node, name) => node?.[name], data)?.__compat?.support;
  if (!support || OPTIONAL.test(path.join("."))) return [];
  return Object.entries(OLDEST).flatMap(([browser, oldest]) => {
    const isEarly = (/** @type {any} */ { version_added: since, flags, prefix, alternative_name }) =>
      since &&
      !flags &&
      !prefix &&
      !alternative_name &&
      since.replace("≤", "").localeCompare(oldest, "en", { numeric: true }) <= 0;
    return [support[browser]].flat().some(isEarly) ? [] : [`${path.join(".")} isn't in ${browser} ${oldest}`];
  });
}

/**
 * Yields each built-in that a script names, as MDN files it.
 * @type {(node: ts.Node, checker: ts.TypeChecker) => Generator<string[]>}
 */
function* builtInsOf(node, checker) {
  const declaration = ts.isIdentifier(node) && checker.getSymbolAtLocation(node)?.declarations?.[0];
  if (declaration && /typescript\/lib\/lib\./.test(declaration.getSourceFile().fileName)) {
    const owner = ts.isInterfaceDeclaration(declaration.parent) ? declaration.parent.name.text : null;
    const name = node.getText();
    const builtIn = owner?.replace(/^Readonly|Constructor$/, "") ?? "Intl";
    yield* [
      ["javascript", "builtins", builtIn, name],
      ["javascript", "builtins", name],
      ["api", owner ?? "Window", name],
    ];
    if (!owner) yield ["api", name];
    // What a mixin declares, MDN files under the interfaces that take it in.
    if (owner && !data.api[owner] && !data.javascript.builtins[builtIn]) yield ["api", "Element", name];
  }
  for (const child of node.getChildren()) if (!ts.isJSDoc(child)) yield* builtInsOf(child, checker);
}

/** @type {(root: postcss.Root) => string[][]} */
function featuresOf(root) {
  /** @type {string[][]} */
  const used = [];
  root.walkAtRules(({ name }) => void used.push(["css", "at-rules", name]));
  root.walkRules(({ selector }) => {
    for (const [, name] of selector.matchAll(/:([a-z-]+)/g)) used.push(["css", "selectors", name]);
  });
  root.walkDecls((declaration) => {
    const { prop, value } = declaration;
    const before = declaration.prev();
    if (before?.type === "decl" && before.prop === prop) return; // the one before it is the fallback
    used.push(["css", "properties", prop]);
    for (const [, word, call] of value.matchAll(/([a-z-]+)(\(?)/g))
      used.push(call ? ["css", "types", word] : ["css", "properties", prop, word]);
    if (/\d[dsl]v[hw]/.test(value)) used.push(["css", "types", "length", "viewport_percentage_units_dynamic"]);
    if (/\dcq[whib]/.test(value)) used.push(["css", "types", "length", "container_query_length_units"]);
  });
  return used;
}

const files = readdirSync("static", { recursive: true, encoding: "utf8" }).map((file) => `static/${file}`);
const scripts = files.filter((file) => file.endsWith(".js") && !file.includes("vendor"));
const program = ts.createProgram(scripts, {
  allowJs: true,
  target: ts.ScriptTarget.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  module: ts.ModuleKind.ESNext,
  types: [],
});
const problems = files.flatMap((file) => {
  if (file.endsWith(".css"))
    return featuresOf(postcss.parse(readFileSync(file, "utf8")))
      .flatMap(lacking)
      .map((problem) => `${file}: ${problem}`);
  const source = scripts.includes(file) && program.getSourceFile(file);
  if (!source) return [];
  parse(source.text, file.endsWith("too-old.js") ? { ecmaVersion: 5 } : { ecmaVersion: SYNTAX, sourceType: "module" });
  return [...builtInsOf(source, program.getTypeChecker())].flatMap(lacking).map((problem) => `${file}: ${problem}`);
});
for (const problem of new Set(problems)) console.error(problem);
process.exitCode = problems.length ? 1 : 0;
