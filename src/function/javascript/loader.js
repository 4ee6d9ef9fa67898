// Loads a file's definitions without running its demo.
//
// Only those top-level statements run that the function depends on, directly or not. They run in
// a context that has no files, no network and no page.
"use strict";
const fs = require("node:fs");
const paths = require("node:path");
const vm = require("node:vm");

const NAME = String.raw`[\p{L}_$][\p{L}\d_$]*`;
const COMMENTS = /("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|\/\/.*|\/\*[^]*?\*\//g;
const CONTINUES = /^(?:[.,?:*%&|=<>{([]|[+-](?![+-])|\/(?![/*])|(?:else|catch|finally)\b)/;
const DEFINITION =
  /^(?:async\s+)?(?:function|class)\b|^[^=(]+=\s*(?:async\s*)?(?:function\b|class\b|(?:\([^()]*\)|[\w$]+)\s*=>)/;
const PAGE = [
  "document",
  "alert",
  "console",
  "navigator",
  "localStorage",
  "process",
  "addEventListener",
];
const NEVER_CALLED = ["setInterval", "clearInterval", "clearTimeout", "requestAnimationFrame"];
/** A statement that takes longer to work out a value is a demo, or a game's loop. */
const MOST_MILLISECONDS = 2000;

/** The search depends on something that is not there, which is no bug of its own. */
class Missing extends Error {}

/**
 * Takes any call or property, and does nothing. One that stands for a missing module refuses to
 * decide anything, since the answer would be made up.
 * @param {string} [missing]
 * @returns {any}
 */
function standIn(missing) {
  const refuse = () => {
    if (missing) throw new Missing(`it needs the module ${missing}, which was not found`);
  };
  /** @type {Record<string | symbol, unknown>} */
  const special = {
    then: undefined,
    [Symbol.toPrimitive]: () => (refuse(), 0),
    [Symbol.iterator]: () => (refuse(), [].values()),
  };
  /** @type {any} */
  const proxy = new Proxy(class {}, {
    get: (target, key) => {
      if (key === "prototype") return target.prototype;
      return Object.hasOwn(special, key) ? special[key] : proxy;
    },
    set: () => true,
    apply: () => (refuse(), proxy),
    construct: () => /** @type {object} */ (proxy),
  });
  return proxy;
}

/** @param {string} text */
function compiles(text) {
  try {
    return Boolean(new vm.Script(`async () => {${text}\n}`));
  } catch {
    return false;
  }
}

/** A module's text as a script's, with every line where it was. @param {string} text */
function asScript(text) {
  const lines = (/** @type {string} */ old) => old.replace(/[^\n]/g, "");
  const imported = (/** @type {string[]} */ ...[all, names, from]) => {
    const whole = names.replace(/\{[^}]*\}|\*\s*as|,/g, "").trim();
    const parts = /\{[^}]*\}/
      .exec(names)?.[0]
      .replace(/\s+as\s+/g, ":")
      .replace(/\s+/g, " ");
    const first = whole && `var ${whole} = require(${from}).${whole} ?? require(${from});`;
    return `${first}${parts ? `var ${parts} = require(${from});` : ""}${lines(all)}`;
  };
  return text
    .replace(/^\uFEFF?(?:#!.*)?/, "")
    .replace(/^[ \t]*import\s+([^"';]+?)\s*from\s*(["'].*?["']);?/gm, imported)
    .replace(/^[ \t]*(?:import\s*["'].*|export\s*(?:\{[^}]*\}|\*).*)/gm, lines)
    .replace(/^[ \t]*export\s+default\s+(?=(?:async\s+)?function\s*\(|\()/gm, "var search = ")
    .replace(/^[ \t]*export\s+(?:default\s+)?/gm, "")
    .replace(
      /^(?:module\.)?exports\.([\w$]+)\s*=(?=\s*(?:async|function|\())/gm,
      "var $1 = exports.$1 =",
    )
    .replace(/^module\.exports\s*=(?=\s*(?:async|function|\())/gm, "var search = module.exports =");
}

/**
 * The top-level statements, each with its offset. Node has no parser to lend, so a statement ends
 * at the first place where it compiles and the text does not carry on.
 * @param {string} text
 * @returns {Generator<[number, string]>}
 */
function* split(text) {
  const blanked = text.replace(COMMENTS, (all, quoted) => quoted ?? all.replace(/[^\n]/g, " "));
  const code = compiles(blanked) ? blanked : text;
  let [begin, depth] = [0, 0];
  for (const { index, 0: mark } of code.matchAll(
    /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[;{}\n]|$/g,
  )) {
    depth += Number(mark === "{") - Number(mark === "}");
    // Braces in a pattern or a template upset the count, so one that begins a line is tried too.
    if (mark.length > 1 || (depth > 0 && !(mark === "}" && code[index - 1] === "\n"))) continue;
    const statement = code.slice(begin, index + 1);
    const isDeclaration = /^\s*(?:async\s+)?(?:function|class)\b/.test(statement);
    const next = code.slice(index + 1, index + 500).trimStart();
    const carriesOn = mark === ";" ? /^else\b/.test(next) : !isDeclaration && CONTINUES.test(next);
    if (statement.trim() && !carriesOn && compiles(statement)) {
      yield [begin + statement.search(/\S/), statement.trim()];
      [begin, depth] = [index + 1, 0];
    }
  }
}

/** @param {string} text @param {string} pattern Its first group is the name. */
function names(text, pattern) {
  return Array.from(text.matchAll(new RegExp(pattern, "gu")), (match) => match[1]);
}

class Statement {
  hasFailed = false;

  /** @param {string} text @param {string} filename @param {number} lineOffset */
  constructor(text, filename, lineOffset) {
    this.text = text;
    this.isDefinition = DEFINITION.test(text);
    const declared = names(
      text,
      String.raw`^(?:async\s+)?(?:function\s*\*?|class|var|let|const)\s*(${NAME})`,
    );
    const assigned = String.raw`(?<![.\w$])(${NAME})(?:\[.*?\]|\.${NAME})*(?:\s*=(?![=>])|\.push\()`;
    const listed = /^(?:var|let|const)\s([^=]*)/.exec(text)?.[1] ?? "";
    const isWhole = this.isDefinition || /^(?:var|let|const)\s[^=]*=\s*[{(]/.test(text);
    /** The global names that it sets or changes, and those that it may read. */
    this.binds = new Set([
      ...declared,
      ...names(listed, `(${NAME})`),
      ...names(text, isWhole ? `^${assigned}` : assigned),
    ]);
    this.uses = new Set(names(text, String.raw`(?<![\w$]|[^.]\.)(${NAME})`));
    // As properties of the global object, they can be read and replaced from outside.
    const shared = text
      .replace(/^(?:let|const)\b/, "var")
      .replace(/^class\s+([^\s{]+)/, "var $1 = $&");
    const isRunnable = !/\bawait\b/.test(text) || isWhole;
    this.script = new vm.Script(isRunnable ? shared : "", { filename, lineOffset });
  }
}

/** One of the user's files. */
class Source {
  /** @type {Map<string, Source>} */
  static all = new Map();

  /** @param {string} path */
  static read(path) {
    const source = Source.all.get(path) ?? new Source(path);
    Source.all.set(path, source);
    return source;
  }

  /** @param {string} path */
  constructor(path) {
    this.path = path;
    this.lines = fs.readFileSync(path, "utf8").split(/\r?\n/);
    const text = asScript(this.lines.join("\n"));
    new vm.Script(`async () => {${text}\n}`, { filename: path });
    const line = (/** @type {number} */ offset) => text.slice(0, offset).split("\n").length - 1;
    this.statements = Array.from(split(text), ([at, part]) => new Statement(part, path, line(at)));
    this.definitions = this.statements.filter((it) => it.isDefinition);
  }

  /** These names, and all that `statements` use to make them.
   * @param {Iterable<string>} first @param {Statement[]} statements */
  reach(first, statements) {
    const reached = new Set(first);
    for (const name of reached) {
      for (const it of statements)
        if (it.binds.has(name)) it.uses.forEach((used) => reached.add(used));
    }
    return reached;
  }

  /** The statements that `roots` depend on, functions first. One that calls a root is the demo.
   * @param {string[]} roots @param {string[]} given */
  needed(roots, given) {
    const isRoot = (/** @type {Statement} */ it) =>
      it.binds.has(roots[0]) && /^(?:var|let|const)\b/.test(it.text);
    const isDemo = (/** @type {Statement} */ it) =>
      this.reach(it.uses, this.definitions).has(roots[0]);
    const isGiven = (/** @type {Statement} */ it) =>
      [...it.binds].every((name) => given.includes(name));
    const usable = this.statements.filter(
      (it) => it.isDefinition || isRoot(it) || !(isGiven(it) || isDemo(it)),
    );
    const reached = this.reach(roots, usable);
    return hoisted(usable.filter((it) => [...it.binds].some((name) => reached.has(name))));
  }
}

/** @param {Statement[]} statements */
function hoisted(statements) {
  const isFunction = (/** @type {Statement} */ it) => /^(?:async\s+)?function\b/.test(it.text);
  return [...statements.filter(isFunction), ...statements.filter((it) => !isFunction(it))];
}

/**
 * A fresh context in which these statements have run, with `given` in place of their own globals.
 * @param {Source} source @param {Statement[]} statements @param {Record<string, unknown>} given
 * @param {Map<string, unknown>} loaded What each file that has been required exports.
 * @returns {Record<string, any>}
 */
function load(source, statements, given, loaded = new Map()) {
  const exported = {};
  const scope = vm.createContext(
    {
      ...Object.fromEntries([...PAGE, ...NEVER_CALLED].map((name) => [name, standIn()])),
      ...{
        module: { exports: exported },
        exports: exported,
        performance,
        structuredClone: copy,
        prompt: () => "1",
      },
      require: (/** @type {string} */ name) => neighbour(source, name, loaded),
      ...given,
    },
    { microtaskMode: "afterEvaluate" },
  );
  vm.runInContext(
    "var window = globalThis, setTimeout = (run) => void Promise.resolve().then(run)",
    scope,
  );
  for (const statement of statements.filter((it) => !it.hasFailed)) {
    try {
      statement.script.runInContext(
        scope,
        statement.isDefinition ? {} : { timeout: MOST_MILLISECONDS },
      );
    } catch {
      // If the function needs what this would have set, its call says so.
      statement.hasFailed = Object.keys(given).length === 0;
    }
    Object.assign(scope, given);
  }
  return scope;
}

/** `structuredClone`, which would refuse the grid. @param {unknown} value @returns {unknown} */
function copy(value) {
  return Array.isArray(value) ? value.map(copy) : structuredClone(value);
}

/** What `require(name)` gives: another of the user's files, or a stand-in.
 * @param {Source} from @param {string} name @param {Map<string, unknown>} loaded */
function neighbour(from, name, loaded) {
  const base = paths.resolve(paths.dirname(from.path), name);
  const path = [base, `${base}.js`].find((it) => /\.[cm]?js$/.test(it) && fs.existsSync(it));
  if (!name.startsWith(".") || !path)
    return standIn(require("node:module").isBuiltin(name) ? undefined : name);
  if (!loaded.has(path)) {
    const source = Source.read(path);
    loaded.set(path, {});
    const scope = load(
      source,
      hoisted(source.statements.filter((it) => it.binds.size > 0)),
      {},
      loaded,
    );
    const isModule = source.lines.some((line) => /^\s*export\s/.test(line));
    loaded.set(path, isModule ? scope : scope.module.exports);
  }
  return loaded.get(path);
}

module.exports = { Missing, NAME, Source, load, names, standIn };
