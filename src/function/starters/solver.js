// Save this as solver.js, write findPath, and run: pathlight judge solver.js
"use strict";

/**
 * Every cell from the start to the goal, or none if there is no path.
 * @param {number[][]} grid grid[y][x] is 0 for a wall, and otherwise the cost of entering the cell.
 * @param {{x: number, y: number}} start
 * @param {{x: number, y: number}} goal
 * @returns {{x: number, y: number}[]}
 */
function findPath(grid, start, goal) {
  // YOUR SEARCH GOES HERE
  return [];
}

const words = require("node:fs").readFileSync(0, "utf8").trim().split(/\s+/);
const [sx, sy, gx, gy] = words.slice(2, 6).map(Number);
const costs = words
  .slice(6)
  .map((row) => [...row].map((cell) => (cell === "#" ? 0 : Number(cell) || 1)));
console.log(JSON.stringify(findPath(costs, { x: sx, y: sy }, { x: gx, y: gy })));
