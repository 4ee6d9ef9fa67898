// What a file offers: its functions, the globals that each uses, and the values in its maps.
"use strict";
const { NAME, load, names } = require("./loader.js");

/** @typedef {import("./loader.js").Source} Source */

const LITERAL = String.raw`(-?\d+(?:\.\d+)?|true|false|"[^"\\]{0,20}"|'[^'\\]{0,20}')`;

/** @param {string} text */
function literal(text) {
  try {
    return JSON.parse(text.replace(/'/g, '"').replace(/,(?=\s*\])/g, ""));
  } catch {
    return undefined;
  }
}

/** The rows of what looks like a map, and not like a list of steps. @param {unknown} value */
function asGrid(value) {
  const rows = Array.isArray(value)
    ? value.map((row) => (typeof row === "string" ? [...row] : row))
    : [];
  const isPlain = (/** @type {unknown} */ cell) =>
    ["boolean", "number", "string"].includes(typeof cell);
  const isRow = (/** @type {unknown} */ row) =>
    Array.isArray(row) && row.length >= 3 && row.length === rows[0].length && row.every(isPlain);
  return rows.length >= 3 && rows.every(isRow) ? rows : undefined;
}

/** The items between the first `(` of a text and its `)`. @param {string} text */
function inBrackets(text) {
  const items = [""];
  let depth = 0;
  for (const letter of text.slice(text.indexOf("(") + 1)) {
    depth += Number("([{".includes(letter)) - Number(")]}".includes(letter));
    if (depth < 0) break;
    if (letter === "," && depth === 0) items.push("");
    else items[items.length - 1] += letter;
  }
  return items.map((item) => item.trim()).filter(Boolean);
}

/**
 * Each parameter, with what the file's own call of `name` passes for it, if that is plain.
 * @param {Source} source @param {string} name @param {string} definition
 */
function parameters(source, name, definition) {
  const call = new RegExp(String.raw`(?:[=(.]|new|^)\s*${name.replaceAll("$", "\\$")}\(.*`);
  const calls = source.statements
    .filter((it) => !it.binds.has(name))
    .map((it) => call.exec(it.text));
  const passed = inBrackets(calls.find(Boolean)?.[0].slice(1) ?? "");
  return inBrackets(definition).map((text, index) => {
    const value = new RegExp(`^${LITERAL}$`).test(passed[index])
      ? literal(passed[index])
      : undefined;
    const isFunction = source.definitions.some((it) => it.binds.has(passed[index]));
    const example = isFunction ? { name: passed[index] } : value === undefined ? null : { value };
    return { name: text.split("=")[0].trim(), is_optional: text.includes("="), example };
  });
}

/** @param {Source} source @param {string} root @param {Record<string, any>} scope */
function usedGlobals(source, root, scope) {
  const reached = source.reach([root], source.definitions);
  const text = source.statements
    .filter((it) => [...it.binds].some((name) => reached.has(name)))
    .map((it) => it.text)
    .join();
  const declared = (/** @type {string} */ name) =>
    source.statements.some((it) => it.binds.has(name));
  // A map may come from another script of the same page.
  const indexed = names(text, String.raw`(?<![.\w$])(${NAME})\[[^\n;]*?\]\[`);
  const isLocal = (/** @type {string} */ name) =>
    new RegExp(String.raw`(?:let|var|const|[(,])\s*${name}\s*[=,);]`).test(text);
  const isGlobal = (/** @type {string} */ name) =>
    declared(name) || (indexed.includes(name) && !isLocal(name));
  return [...reached]
    .filter((name) => isGlobal(name) && !["function", "string"].includes(typeof scope[name]))
    .map((name) => {
      const [value, grid] = [scope[name], asGrid(scope[name])];
      if (grid || Number.isSafeInteger(value))
        return { name, holds: grid ? { grid } : { number: value } };
      return {
        name,
        holds: value === undefined || value === null || value.length === 0 ? "unknown" : "other",
      };
    });
}

/** @param {Source} source */
function outline(source) {
  const functions = [];
  const classes = [];
  const isOwner = (/** @type {{text: string}} */ it) =>
    /^(?:var|let|const)\s[^=]*=\s*[{(]/.test(it.text);
  const statements = source.statements.filter((it) => it.isDefinition || isOwner(it));
  for (const root of new Set(statements.flatMap((it) => [...it.binds]))) {
    const scope = load(source, source.needed([root], []), {});
    const owner = scope[root];
    if (!owner) continue;
    const globals = usedGlobals(source, root, scope);
    const text = typeof owner === "function" ? String(Function.prototype.toString.call(owner)) : "";
    const isClass = text.startsWith("class") || /\bthis\.[\w$]+\s*=/.test(text);
    const constructor = text.startsWith("class")
      ? (/\bconstructor\s*\([^]*/.exec(text)?.[0] ?? "")
      : text;
    const first = isClass ? parameters(source, root, constructor) : [];
    /** @type {[string, unknown][]} */
    const members = isClass || !text ? [] : [[root, owner]];
    for (const holder of [owner, isClass ? owner.prototype : undefined].filter(Boolean)) {
      const all = Object.entries(Object.getOwnPropertyDescriptors(holder));
      for (const [name, { value }] of all)
        if (name !== "constructor") members.push([`${root}.${name}`, value]);
    }
    for (const [name, member] of members) {
      if (typeof member !== "function") continue;
      const definition = Function.prototype.toString.call(member);
      const all = [...first, ...parameters(source, name.split(".").pop() ?? name, definition)];
      const hasLoop = /\bwhile\s*\(/.test(definition);
      functions.push({
        name,
        parameters: all,
        for_constructor: first.length,
        has_loop: hasLoop,
        globals,
      });
    }
    if (isClass) classes.push(root);
  }
  const text = source.statements.map((it) => it.text).join("\n");
  const constants = [
    ...names(text, String.raw`(?:[=!]=|[<>]=?)\s*${LITERAL}`),
    ...names(text, String.raw`[=:]\s*${LITERAL}`),
  ];
  const grids = names(text, String.raw`(\[\s*(?:(?:\[[^[\]]*\]|"[^"]*"|'[^']*')\s*,?\s*){3,}\])`);
  return {
    functions,
    classes,
    constants: constants.map(literal).filter((it) => it !== undefined),
    grids: grids.map(literal).map(asGrid).filter(Boolean),
    uses_arrays: false,
  };
}

module.exports = { outline };
