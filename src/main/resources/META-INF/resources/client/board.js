import { isWall, tilesOf } from "../sdk/twenty48.js";
import { make, pause, styled } from "./dom.js";

/** @import {Cell, Frame, Rules, Schemas} from "../sdk/twenty48.js" */

/** More places than a series of 64-bit tiles has. */
const PLACES = 96;

/** The tiles' colours are shared with the server's pictures. Until they arrive, tiles are plain. */
async function loadFills() {
  try {
    const answer = await fetch(new URL("tile-colors.json", import.meta.url));
    if (!answer.ok) throw new Error(answer.statusText);
    const fills = await answer.json();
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
const EDITED_MS = 700;

/** Draws frames. It knows no rule: a frame says where each tile goes. */
export class Board {
  /** @type {Map<string, HTMLElement>} */
  #tiles = new Map();
  #shape = "";
  /** @type {Partial<Pick<Rules, "tiles" | "walls">>} */
  #rules = {};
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

  /**
   * @param {Pick<Frame, "grid"> & Partial<Frame>} frame
   * @param {Partial<Pick<Rules, "tiles" | "walls">>} [rules]
   */
  show({ grid, slides = [], spawn, edit }, rules = {}) {
    this.#rules = rules;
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
    for (const cell of edit?.cells ?? []) {
      const ring = this.#picture.appendChild(
        styled(make("div", { className: "edited" }), cell),
      );
      setTimeout(() => ring.remove(), EDITED_MS);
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
      ...values.map((value, column) =>
        make(
          "td",
          {},
          String(
            value || (isWall({ row, column }, this.#rules) ? "wall" : "empty"),
          ),
        ),
      ),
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
    const shape = JSON.stringify([
      grid.length,
      grid[0].length,
      this.#rules.tiles,
      this.#rules.walls,
    ]);
    if (shape === this.#shape) return;
    this.#shape = shape;
    this.#tiles.clear();
    styled(this.#root, { rows: grid.length, columns: grid[0].length });
    this.#picture.replaceChildren(
      ...cellsOf(grid).map(({ cell }) =>
        styled(
          make("div", {
            className: isWall(cell, this.#rules) ? "cell wall" : "cell",
          }),
          cell,
        ),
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
        fill: `var(--fill-${tilesOf(this.#rules).indexOf(value)}, #e9eef5)`,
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
  const thousand = Number.isInteger(Math.log2(value)) ? 1024 : 1000;
  return `${Math.round(value / thousand ** thousands)}${["", "K", "M", "G", "T"][thousands]}`;
}
