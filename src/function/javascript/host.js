// Answers pathlight's requests about one file, each a line of JSON. See `protocol.rs`.
"use strict";
const fs = require("node:fs");
const paths = require("node:path");
const util = require("node:util");
const vm = require("node:vm");
const { Missing, Source, load, standIn } = require("./loader.js");
const { outline } = require("./outline.js");
const values = require("./values.js");

/** Calls the function inside its context, where a time limit holds and promises are settled. */
const CALL = new vm.Script(
  "(async () => pathlight.call())().then((it) => pathlight.give(it), (it) => pathlight.fail(it))",
);

/** The last few frames that are in the user's files, each as a place and its line of code.
 * @param {any} error */
function usersLines(error) {
  const frames = [
    ...String(error?.stack).matchAll(/^\s+at (?:async )?(?:.*? \()?(.+):(\d+):\d+\)?$/gm),
  ];
  const lines = frames.flatMap(([, path, number]) => {
    const line = Source.all.get(path)?.lines[Number(number) - 1];
    return line === undefined ? [] : [`${paths.basename(path)}:${number}: ${line.trim()}`];
  });
  return lines.slice(0, 4).reverse();
}

/** @param {Source} source @param {any} error */
function raised(source, error) {
  if (error instanceof values.Repeating) return { stopped: usersLines(error) };
  if (error instanceof Missing) return { missing: error.message };
  if (error?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return { hung: [] };
  const name = /^(\S+) is not defined$/.exec(error?.message)?.[1];
  if (name && source.statements.some((it) => it.binds.has(name))) {
    return { missing: `it needs ${name}, which only the file's demo sets` };
  }
  const isMeant = !/^(?:Type|Range|Reference|Syntax)Error$/.test(error?.name);
  return {
    raised: { error: String(error).slice(0, 300), lines: usersLines(error), is_meant: isMeant },
  };
}

/** @type {Map<string, ReturnType<Source["needed"]>>} */
const needed = new Map();

/** One call of a function, in a context of its own. @param {Source} source @param {any} request */
function answer(source, request) {
  const reads = new values.Reads(request.repeat_seconds);
  /** @type {Record<string, any>} */
  let scope = {};
  /** @type {unknown} */
  let grid;
  /** @param {any} argument @returns {unknown} */
  const make = (argument) => {
    if (argument === null || argument === "stand_in") return argument ? standIn() : undefined;
    if (argument.lists) return (grid ??= reads.watch(argument.lists));
    if (argument.new) return new scope[argument.new[0]](...argument.new[1].map(make));
    return argument.name
      ? scope[argument.name]
      : (argument.list?.map(make) ?? argument.tuple ?? argument.value);
  };
  const globals = (/** @type {boolean} */ isLate) => {
    const all = Object.entries(request.globals).filter(([, it]) => Boolean(it.new) === isLate);
    return Object.fromEntries(all.map(([name, it]) => [name, make(it)]));
  };

  const [root, method] = request.function.split(".");
  const slice = /** @type {const} */ ([[root, ...request.uses], Object.keys(request.globals)]);
  const key = JSON.stringify(slice);
  const statements = needed.get(key) ?? source.needed([...slice[0]], slice[1]);
  needed.set(key, statements);
  scope = load(source, statements, globals(false));
  reads.cells.length = 0;

  /** @type {any} */
  let owner = scope[root];
  /** @type {object} */
  let ending = { missing: "it waits for something that never happens" };
  scope.pathlight = {
    call() {
      Object.assign(scope, globals(true));
      const all = request.arguments.map(make);
      if (!method) return values.finish(owner(...all));
      const first = all.splice(0, request.for_constructor);
      if (!(method in owner)) owner = new owner(...first);
      return values.finish(owner[method](...all));
    },
    give(/** @type {unknown} */ result) {
      const found = { ...values.paths(owner.path, "this.path"), ...values.paths(result) };
      const shown = util.inspect(result, {
        depth: 1,
        maxArrayLength: 6,
        breakLength: Infinity,
        compact: true,
      });
      ending = { returned: { paths: found, shown: shown.slice(0, 200) } };
    },
    fail: (/** @type {unknown} */ error) => (ending = raised(source, error)),
  };
  try {
    CALL.runInContext(scope, { timeout: Math.min(Math.ceil(request.seconds * 1000), 2 ** 31) });
  } catch (error) {
    ending = raised(source, error);
  }
  return { ending, reads: reads.cells, has_asked_width: reads.hasAskedWidth };
}

/** @param {unknown} response */
function send(response) {
  fs.writeFileSync(1, `${JSON.stringify(response)}\n`);
}

/** @param {() => string} readLine */
function main(readLine) {
  send("ready");
  let source;
  try {
    source = Source.read(paths.resolve(JSON.parse(readLine())));
    send({ Ok: outline(source) });
  } catch (error) {
    const line = /^.*:(\d+)\n/.exec(String(/** @type {Error} */ (error).stack));
    return send({ Err: `${line ? `line ${line[1]}: ` : ""}${error}` });
  }
  for (let line = readLine(); line; line = readLine()) send(answer(source, JSON.parse(line)));
}

module.exports = { main };
