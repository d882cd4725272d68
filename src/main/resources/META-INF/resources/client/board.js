import { make, pause } from "./dom.js";

/** @import {Cell, Schemas} from "../sdk/twenty48.js" */

/** More places than a series of 64-bit tiles has. */
const PLACES = 96;

/** The tiles' colours are shared with the server's pictures. Until they arrive, tiles are plain. */
async function loadFills() {
  try {
    const fills = await (
      await fetch(new URL("tile-colors.json", import.meta.url))
    ).json();
    for (let place = 1; place <= PLACES; place++)
      styled(document.documentElement, {
        [`fill-${place}`]: fills[(place - 1) % fills.length],
      });
  } catch {
    pause(2000).then(loadFills);
  }
}
loadFills();

/** Long enough for a slide, and for the merged tile to cover the two that made it. */
const LEAVE_MS = 250;

/** Draws frames. It knows no rule: a frame says where each tile goes. */
export class Board {
  /** @type {Map<string, HTMLElement>} */
  #tiles = new Map();
  #shape = "";
  #root;
  #picture = make("div", { ariaHidden: "true" });
  #table = make("table", {});

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    root.append(
      this.#picture,
      make("div", { className: "unseen" }, this.#table),
    );
  }

  /** @param {{grid: number[][], slides?: Schemas["TilePath"][], spawn?: Cell | null}} frame */
  show({ grid, slides = [], spawn }) {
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
          merges.has(key(cell)) ? "merged" : spawn ? "spawned" : "",
        );
    }
    this.#describe(grid);
  }

  /**
   * Without headers, a screen reader takes a table for layout, and offers no way through it.
   * @param {number[][]} grid
   */
  #describe(grid) {
    const columns = grid[0].map((_, column) =>
      make("th", { scope: "col" }, `Column ${column + 1}`),
    );
    const rows = grid.map((values, row) => [
      make("th", { scope: "row" }, `Row ${row + 1}`),
      ...values.map((value) => make("td", {}, String(value || "empty"))),
    ]);
    this.#table.replaceChildren(
      make("caption", {}, "Board"),
      ...[[make("td", {}), ...columns], ...rows].map((cells) =>
        make("tr", {}, ...cells),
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
        fill: `var(--fill-${Math.log2(value)}, #e9eef5)`,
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
