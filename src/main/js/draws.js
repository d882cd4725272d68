import { draw } from "./rules.js";

const AHEAD = 64;

/** A public seed's draws around the present move. SHA-256 is asynchronous in browsers, so they are made in advance. */
export class Draws {
  /** @type {Map<number, DataView | undefined>} */
  #byMove = new Map();

  /**
   * @param {string} seed
   * @param {number} spawnsAtStart none if the game began from a given position
   */
  constructor(seed, spawnsAtStart) {
    this.seed = seed;
    this.spawnsAtStart = spawnsAtStart;
  }

  /** @param {number} move counted from 1 */
  of(move) {
    return this.#byMove.get(move);
  }

  /**
   * Makes the draws for these moves and some on either side, and forgets earlier ones.
   * @param {number} first
   * @param {number} last
   * @returns whether any was made
   */
  async prepare(first, last) {
    for (const move of this.#byMove.keys())
      if (move < first - AHEAD) this.#byMove.delete(move);
    const missing = [];
    for (let move = Math.max(1, first - AHEAD); move <= last + AHEAD; move++)
      if (!this.#byMove.has(move)) missing.push(move);
    await Promise.all(
      missing.map(async (move) => {
        this.#byMove.set(move, undefined);
        this.#byMove.set(
          move,
          await draw(this.seed, this.spawnsAtStart + move - 1),
        );
      }),
    );
    return missing.length > 0;
  }
}
