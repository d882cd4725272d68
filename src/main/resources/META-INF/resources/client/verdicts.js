// What the verdicts on a game's moves add up to.
import { isWall } from "../sdk/twenty48.js";

/** @import {ReviewedMove, Rules} from "../sdk/twenty48.js" */

/** How many moves back a position's prospects are compared. */
const LATELY = 30;
const MOST = 0.75;
const ROOM_TO_RECOVER = 3;

/** @param {ReviewedMove} move the share of its prospects that it gave up */
export const givenUp = ({ stake, quality }) => stake * (1 - quality);

/**
 * The API's formula, over any stretch of moves.
 * @param {ReviewedMove[]} moves
 * @returns from 0 to 100, or null if nothing was at stake
 */
export function accuracyOf(moves) {
  let [earned, possible] = [0, 0];
  for (const { stake, quality } of moves) {
    earned += Math.sqrt(stake) * quality;
    possible += Math.sqrt(stake);
  }
  return possible ? 100 * (earned / possible) : null;
}

/**
 * @param {ReviewedMove[]} moves
 * @param {number} most
 * @returns that many stretches of about one length, or fewer if the moves run out
 */
export function stretchesOf(moves, most) {
  const parts = Math.min(most, moves.length);
  /** @param {number} part */
  const start = (part) => Math.round((part * moves.length) / parts);
  return Array.from({ length: parts }, (_, part) =>
    moves.slice(start(part), start(part + 1)),
  );
}

/**
 * The costliest move of each stretch. Over the whole game they would all be at its end, where everything is at stake.
 * @param {ReviewedMove[]} moves
 * @param {number} most
 */
export const costliestOf = (moves, most) =>
  stretchesOf(moves, most)
    .map((stretch) =>
      stretch.reduce((worst, move) =>
        givenUp(move) > givenUp(worst) ? move : worst,
      ),
    )
    .filter(givenUp);

/**
 * The last move of a lost game before which it could well be saved. It still had most of the best prospects that it had
 * lately or, where the server puts no points on them, some room.
 * @param {ReviewedMove[]} moves
 * @param {Rules} rules
 */
export function lastChanceOf(moves, rules) {
  /** @param {ReviewedMove} move */
  const prospects = ({ expected, best }) => expected?.[best] ?? 0;
  /** @param {ReviewedMove} move */
  const room = ({ grid }) =>
    grid.flatMap((tiles, row) =>
      tiles.filter((tile, column) => !tile && !isWall({ row, column }, rules)),
    ).length;
  return moves.findLast((move, index) =>
    move.expected
      ? moves
          .slice(Math.max(0, index - LATELY), index)
          .every((earlier) => prospects(move) >= MOST * prospects(earlier))
      : room(move) >=
        Math.min(ROOM_TO_RECOVER, (rules.rows * rules.columns) / 4),
  );
}
