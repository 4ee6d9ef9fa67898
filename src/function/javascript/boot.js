// Makes modules of the sources on the first line of standard input, and runs the last.
"use strict";
const fs = require("node:fs");

/** @returns {string} The next line, or nothing at the end. No request comes before its turn. */
function readLine() {
  const parts = [];
  for (;;) {
    const buffer = Buffer.allocUnsafe(65536);
    const part = buffer.subarray(0, fs.readSync(0, buffer));
    parts.push(part);
    if (part.length === 0 || part.at(-1) === 10) return Buffer.concat(parts).toString();
  }
}

/** @type {Record<string, any>} */
const modules = {};
for (const [name, source] of JSON.parse(readLine())) {
  const made = { exports: {} };
  const find = (/** @type {string} */ wanted) => modules[wanted] ?? require(wanted);
  new Function("module", "require", source)(made, find);
  modules[`./${name}.js`] = made.exports;
}
modules["./host.js"].main(readLine);
