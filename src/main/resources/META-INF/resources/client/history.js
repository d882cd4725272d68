import { call, persist, Refused } from "./api.js";

/** @import {Game, OnConnection, Schemas} from "./api.js" */
/** @typedef {Schemas["Position"] & Partial<Schemas["Frame"]>} Still */

const MOVES_A_PAGE = 100;

/** A game's earlier positions, fetched a page at a time. Moves are only ever added to it; after an undo, make another. */
export class History {
  /** @type {{after: number, last: number, answer: Promise<Schemas["History"]>}[]} */
  #pages = [];
  #onConnection;

  /** @param {OnConnection} onConnection */
  constructor(onConnection) {
    this.#onConnection = onConnection;
  }

  /**
   * @param {Game} game
   * @param {number} move
   * @returns {Promise<Still | undefined>} undefined if it was undone or deleted, which an event is on its way to say
   */
  async stillAfter(game, move) {
    const page =
      this.#pages.find(
        ({ after, last }) => move <= last && (after < move || after === 0),
      ) ?? this.#fetch(game, move);
    try {
      const { start, items } = await page.answer;
      return move === 0 ? start : items[move - page.after - 1];
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
    }
  }

  /**
   * @param {Game} game
   * @param {number} move
   */
  #fetch({ watchId, moveCount }, move) {
    const before = Math.max(0, move - 1);
    // One who follows live needs only the newest move.
    const after =
      move === moveCount ? before : before - (before % MOVES_A_PAGE);
    const request = () =>
      call("get", "/v1/games/{id}/moves", {
        path: { id: watchId },
        query: { after, limit: MOVES_A_PAGE },
      });
    const page = {
      after,
      last: Math.min(moveCount, after + MOVES_A_PAGE),
      answer: persist(request, this.#onConnection),
    };
    this.#pages = [page, ...this.#pages.slice(0, 20)];
    return page;
  }
}
