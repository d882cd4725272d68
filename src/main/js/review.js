import { applyEdit } from "./rules.js";

/** @import {Connection, Options} from "./connection.js" */
/** @import {Grid, Schemas} from "./twenty48.js" */

/** @typedef {Schemas["MoveReview"] & {grid: Grid, score: number}} ReviewedMove The grid and the score are from before it. */

const MOVES_A_PAGE = 1000;

/**
 * @param {Connection} connection
 * @param {string} id
 * @param {Options} [options]
 * @returns {Promise<ReviewedMove[]>} every move of one version of the game
 */
export async function review(connection, id, options) {
  /** @type {ReviewedMove[]} */
  const moves = [];
  for (let version; ; ) {
    const input = {
      path: { id },
      query: { after: moves.length, limit: MOVES_A_PAGE },
    };
    const [verdicts, history] = await Promise.all([
      connection.request("get", "/v1/games/{id}/review", input, options),
      connection.request("get", "/v1/games/{id}/moves", input, options),
    ]);
    version ??= verdicts.version;
    if (verdicts.version !== version || history.version !== version)
      return review(connection, id, options);
    for (const [index, verdict] of verdicts.items.entries()) {
      let { grid, score } = history.items[index - 1] ?? history.start;
      for (const edit of history.edits)
        if (edit.after === moves.length)
          grid = applyEdit(grid, edit)?.grid ?? grid;
      moves.push({ ...verdict, grid, score });
    }
    if (verdicts.nextAfter === null) return moves;
  }
}
