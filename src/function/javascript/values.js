// The grid that notes which cells are read, and the paths in whatever a function returns.
"use strict";

const MOST_READS = 2_000_000;
const MOST_CELLS = 1_000_000;
/** No search that skips closed cells reads one cell this often. */
const REPEATS = 100;
const AXES = [
  ["x", "y"],
  ["row", "col"],
  ["row", "column"],
  ["r", "c"],
  ["i", "j"],
];
const PARENT = /par|prev|from|pred|father|padre|pai|back/i;

/** Stops a search that reads the same cell again and again. */
class Repeating extends Error {}

/** The cells that were read, each as `row * width + column`. */
class Reads {
  /** @type {number[]} */
  cells = [];
  /** @type {Map<number, number>} */
  counts = new Map();
  hasAskedWidth = false;

  /** @param {number | null} repeatSeconds */
  constructor(repeatSeconds) {
    this.deadline = performance.now() + (repeatSeconds ?? Infinity) * 1000;
  }

  /** @param {number} cell */
  note(cell) {
    const count = (this.counts.get(cell) ?? 0) + 1;
    this.counts.set(cell, count);
    if (this.cells.length < MOST_READS) this.cells.push(cell);
    if (count > REPEATS && performance.now() > this.deadline) throw new Repeating();
  }

  /** An array of arrays whose cells are noted when read. @param {unknown[][]} rows */
  watch(rows) {
    return rows.map(
      (row, number) =>
        new Proxy(row, {
          get: (target, key) => {
            if (key === "length") this.hasAskedWidth = true;
            else if (typeof key === "string" && Object.hasOwn(target, key))
              this.note(number * row.length + Number(key));
            return Reflect.get(target, key);
          },
        }),
    );
  }
}

/** @param {any} value */
const isObject = (value) => typeof value === "object" && value !== null;

/** The two numbers of a cell, however it is held. @param {any} value @returns {number[] | undefined} */
function pair(value, isNested = false) {
  let parts = value;
  if (typeof value === "string") {
    parts = /^\D?(-?\d+)\D+?(-?\d+)\D?$/.exec(value)?.slice(1).map(Number);
  } else if (isObject(value) && !Array.isArray(value)) {
    const inner = () =>
      Object.entries(value)
        .filter(([key]) => !PARENT.test(key))
        .map(([, it]) => pair(it, true));
    const axes = AXES.find((names) => names.every((name) => name in value));
    parts = axes?.map((name) => value[name]) ?? (isNested ? undefined : inner().find(Boolean));
  }
  const isWhole = (/** @type {number} */ it) => Number.isInteger(it) && Math.abs(it) < 2 ** 31;
  const isPair =
    Array.isArray(parts) && [2, 3].includes(parts.length) && parts.slice(0, 2).every(isWhole);
  return isPair ? parts.slice(0, 2) : undefined;
}

/** A node, its parent and so on. Parents that go round in a circle are followed once. @param {any} node */
function ancestors(node) {
  const key = Object.keys(node).find((name) => PARENT.test(name));
  const chain = new Set();
  for (; key && isObject(node) && !chain.has(node); node = node[key]) chain.add(node);
  return [...chain];
}

/** @param {unknown[]} values */
function cells(values) {
  const pairs = values.map((value) => pair(value));
  return pairs.length > 0 && pairs.length <= MOST_CELLS && pairs.every(Boolean) ? pairs : undefined;
}

/** What a generator returns, or else the last thing that it yields. @param {any} value */
function finish(value) {
  if (!isObject(value) || value[Symbol.toStringTag] !== "Generator") return value;
  for (let last; ; ) {
    const step = value.next();
    last = step.value ?? last;
    if (step.done) return last;
  }
}

/**
 * Everything in `value` that may be a path, by where it is: cells, or moves as text.
 * @param {any} value
 * @returns {Record<string, unknown>}
 */
function paths(value, place = "", depth = 2) {
  if (!isObject(value)) return typeof value === "string" ? { [place]: value } : {};
  const isList = Array.isArray(value);
  const found = cells(isList ? value : ancestors(value));
  if (found) return { [isList ? place : `${place}.parent`]: found };
  if (isList && value.length > 0 && value.every((it) => typeof it === "string"))
    return { [place]: value.join(" ") };
  const inner = depth > 0 ? Object.entries(value).slice(0, 24) : [];
  return Object.assign(
    {},
    ...inner.map(([key, it]) => paths(it, place + (isList ? `[${key}]` : `.${key}`), depth - 1)),
  );
}

module.exports = { Reads, Repeating, finish, paths };
