// The rules, for working out a move before the server has. They follow docs/rules.md.

/** @import {Cell, Direction, Grid, Rules, Schemas} from "./twenty48.js" */

/** @type {Direction[]} */
export const DIRECTIONS = ["up", "down", "left", "right"];

const KNOWN_RULES = [
  "rows",
  "columns",
  "target",
  "fourPercent",
  "startTiles",
  "merge",
  "maxMoves",
];

/**
 * @param {string} command
 * @returns {command is Direction}
 */
export const isDirection = (command) =>
  DIRECTIONS.some((direction) => direction === command);

/**
 * A later server may have rules that this file has never heard of. It lists those that a game does not use as null.
 * @param {Rules} rules
 */
export const knows = (rules) =>
  ["classic", "once-per-line"].includes(rules.merge) &&
  Object.entries(rules).every(
    ([name, value]) => value === null || KNOWN_RULES.includes(name),
  );

/**
 * @param {Grid} before
 * @param {Direction} direction
 * @param {Rules} rules
 */
export function slide(before, direction, rules) {
  const grid = before.map((row) => row.map(() => 0));
  /** @type {{from: Cell, to: Cell, value: number}[]} */
  const paths = [];
  let points = 0;
  for (const line of linesOf(direction, rules)) {
    let [last, mergeable, merges] = [-1, 0, 0];
    for (const from of line) {
      const value = before[from.row][from.column];
      if (!value) continue;
      const merging =
        value === mergeable && (rules.merge === "classic" || !merges);
      const to = line[merging ? last : ++last];
      grid[to.row][to.column] += value;
      if (merging) {
        points += grid[to.row][to.column];
        merges++;
      }
      mergeable = merging ? 0 : value;
      paths.push({ from, to, value });
    }
  }
  const slides = paths
    .map((path) => ({
      ...path,
      merged: grid[path.to.row][path.to.column] !== path.value,
    }))
    .filter(({ from, to, merged }) => merged || from !== to)
    .sort(
      (one, other) =>
        one.from.row - other.from.row || one.from.column - other.from.column,
    );
  return { grid, points, slides };
}

/**
 * @param {Grid} grid
 * @param {Rules} rules
 */
export const isStuck = (grid, rules) =>
  DIRECTIONS.every((direction) => !slide(grid, direction, rules).slides.length);

/**
 * All that chance decides about a spawn, whatever the board is.
 * @param {string} seed
 * @param {number} number
 */
export const draw = async (seed, number) =>
  new DataView(
    await crypto.subtle.digest(
      "SHA-256",
      new TextEncoder().encode(`${number}:${seed}`),
    ),
  );

/**
 * @param {Grid} grid
 * @param {DataView} drawn
 * @param {Rules} rules
 * @returns {Schemas["Spawn"]}
 */
export function spawnOn(grid, drawn, rules) {
  const empty = linesOf("left", rules)
    .flat()
    .filter(({ row, column }) => !grid[row][column]);
  return {
    ...empty[drawn.getUint32(0) % empty.length],
    value: drawn.getUint32(4) % 100 < rules.fourPercent ? 4 : 2,
  };
}

/**
 * The board's lines, each from the edge that the tiles slide toward.
 * @param {Direction} direction
 * @param {Rules} rules
 * @returns {Cell[][]}
 */
function linesOf(direction, { rows, columns }) {
  const across = direction === "left" || direction === "right";
  return Array.from({ length: across ? rows : columns }, (_, line) => {
    const cells = Array.from({ length: across ? columns : rows }, (_, place) =>
      across ? { row: line, column: place } : { row: place, column: line },
    );
    return direction === "right" || direction === "down"
      ? cells.reverse()
      : cells;
  });
}
