/** @import {Frame, Picture} from "./frames.js" */
/** @import {Cell} from "./twenty48.js" */

/**
 * @typedef {object} Tile
 * @property {number} id stays with the tile, and no other tile of any game has it
 * @property {number} value
 * @property {number} row
 * @property {number} column
 * @property {[number, number] | null} mergedFrom the two tiles that have made it, in the frame of that move
 */

/** How many moves an undo can go back and still find the tiles' IDs. */
const MOVES_KEPT = 256;

let lastId = 0;

/** @param {Cell} cell */
const placeOf = ({ row, column }) => `${row},${column}`;

/** Follows tiles from frame to frame. The grid has the last word, so no tile is ever listed that it lacks. */
export class TileTracker {
  /** @type {Map<number, Tile[]>} The tiles as they were last shown, by the count of moves. */
  #earlier = new Map();
  #moveCount = 0;

  /**
   * @param {Picture} picture
   * @param {number} pending
   * @returns {Frame}
   */
  frameOf(picture, pending) {
    const { grid, slides, moveCount } = picture;
    const before =
      (moveCount < this.#moveCount && this.#earlier.get(moveCount)) ||
      (this.#earlier.get(this.#moveCount) ?? []);
    const ways = new Map(slides.map(({ from, to }) => [placeOf(from), to]));
    /** @type {Map<string, Tile[]>} */
    const arrivals = new Map();
    for (const tile of before) {
      const place = placeOf(ways.get(placeOf(tile)) ?? tile);
      arrivals.set(place, [...(arrivals.get(place) ?? []), tile]);
    }
    const tiles = grid.flatMap((values, row) =>
      values.flatMap((value, column) => {
        if (!value) return [];
        const [one, other] = arrivals.get(placeOf({ row, column })) ?? [];
        /** @type {Tile["mergedFrom"]} */
        const mergedFrom =
          other && one.value + other.value === value
            ? [one.id, other.id]
            : null;
        return {
          id: one?.value === value ? one.id : ++lastId,
          value,
          row,
          column,
          mergedFrom,
        };
      }),
    );
    this.#moveCount = moveCount;
    this.#earlier.delete(moveCount);
    this.#earlier.set(moveCount, tiles);
    if (this.#earlier.size > MOVES_KEPT)
      this.#earlier.delete(Number(this.#earlier.keys().next().value));
    // In one order from frame to frame, as a framework that moves an element cuts its transition short.
    return {
      ...picture,
      tiles: tiles.sort((one, other) => one.id - other.id),
      pending,
    };
  }
}
