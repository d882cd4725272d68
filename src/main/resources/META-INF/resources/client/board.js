import { make } from "./dom.js";

/** @import {Schemas} from "./api.js" */
/** @typedef {Schemas["Cell"]} Cell */

/** @type {string[]} One colour for each tile from 2 up, shared with the server's pictures. */
const FILLS = await (
  await fetch(new URL("tile-colors.json", import.meta.url))
).json();

/** Long enough for a slide, and for the merged tile to cover the two that made it. */
const LEAVE_MS = 250;

/** Draws grids. It knows no rule: the server says where each tile goes. */
export class Board {
  /** @type {Map<string, HTMLElement>} */
  #tiles = new Map();
  #shape = "";
  #root;
  #picture = make("div", { ariaHidden: "true" });
  #table = make("table", { ariaLabel: "Board" });

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    root.append(
      this.#picture,
      make("div", { className: "unseen" }, this.#table),
    );
  }

  /**
   * Shows a grid, by sliding the tiles there if it is one move on from the last.
   * @param {number[][]} grid
   * @param {Schemas["TilePath"][]} [slides]
   */
  show(grid, slides = []) {
    this.#resize(grid);
    this.#slide(slides);
    const merges = new Set(
      slides.filter((slide) => slide.merged).map((slide) => key(slide.to)),
    );
    for (const { cell, value } of cellsOf(grid)) {
      const shown = this.#tiles.get(key(cell));
      if (shown?.dataset.value === String(value)) continue;
      shown?.remove();
      this.#tiles.delete(key(cell));
      if (value)
        this.#add(
          cell,
          value,
          merges.has(key(cell)) ? "merged" : slides.length ? "spawned" : "",
        );
    }
    this.#table.replaceChildren(
      ...grid.map((row) =>
        make(
          "tr",
          {},
          ...row.map((value) => make("td", {}, String(value || "empty"))),
        ),
      ),
    );
  }

  /** @param {number[][]} grid */
  #resize(grid) {
    const shape = `${grid.length}x${grid[0].length}`;
    if (shape === this.#shape) return;
    this.#shape = shape;
    this.#tiles.clear();
    styled(this.#root, { rows: grid.length, columns: grid[0].length });
    this.#picture.replaceChildren(
      ...cellsOf(grid).map(({ cell }) =>
        styled(make("div", { className: "cell" }), cell),
      ),
    );
  }

  /** @param {Schemas["TilePath"][]} slides */
  #slide(slides) {
    const before = new Map(this.#tiles);
    for (const { from } of slides) this.#tiles.delete(key(from));
    for (const { from, to, merged } of slides) {
      const tile = before.get(key(from));
      if (!tile) continue;
      styled(tile, to);
      if (merged) {
        tile.classList.add("leaving");
        setTimeout(() => tile.remove(), LEAVE_MS);
      } else {
        this.#tiles.set(key(to), tile);
      }
    }
  }

  /**
   * @param {Cell} cell
   * @param {number} value
   * @param {"merged" | "spawned" | ""} entrance
   */
  #add(cell, value, entrance) {
    const tile = make(
      "div",
      { className: `tile ${entrance}` },
      label("full", `${value}`),
      label("short", short(value)),
    );
    tile.classList.toggle("huge", value > 9_999_999);
    tile.dataset.value = String(value);
    this.#picture.append(
      styled(tile, {
        ...cell,
        fill: FILLS[(Math.log2(value) - 1) % FILLS.length],
      }),
    );
    this.#tiles.set(key(cell), tile);
  }
}

/** @param {Cell} cell */
const key = (cell) => `${cell.row},${cell.column}`;

/** @param {number[][]} grid */
const cellsOf = (grid) =>
  grid.flatMap((values, row) =>
    values.map((value, column) => ({ cell: { row, column }, value })),
  );

/**
 * @param {string} className
 * @param {string} text
 */
const label = (className, text) =>
  styled(make("span", { className }, text), { length: text.length });

/**
 * What a tile says when its digits would be too small to read: 131072 is 128K.
 * @param {number} value
 */
function short(value) {
  const thousands = value < 10_000 ? 0 : Math.floor(Math.log2(value) / 10);
  return `${value / 1024 ** thousands}${["", "K", "M", "G", "T"][thousands]}`;
}

/**
 * @param {HTMLElement} element
 * @param {Record<string, number | string>} variables
 */
function styled(element, variables) {
  for (const [name, value] of Object.entries(variables))
    element.style.setProperty(`--${name}`, String(value));
  return element;
}
