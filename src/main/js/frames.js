/** @import {Direction, Edit, GameState, Grid, Schemas} from "./twenty48.js" */

/**
 * What to show next.
 * @typedef {object} Frame
 * @property {"move" | "spawn" | "undo" | "edit" | "update"} cause an update is any other change, such as the server's correction
 * @property {Grid} grid
 * @property {number} score
 * @property {number} moveCount
 * @property {boolean} over whether the game has ended
 * @property {Direction | null} direction
 * @property {Schemas["TilePath"][]} slides where the tiles of the frame before have gone
 * @property {Schemas["Spawn"] | null} spawn
 * @property {boolean} reachedTarget
 * @property {Edit | null} edit the power-up that was used
 * @property {GameState["powerUps"]} powerUps what is left
 */

/**
 * @param {Pick<Frame, "grid" | "score" | "moveCount" | "over" | "powerUps">} position
 * @param {Partial<Frame>} [change]
 * @returns {Frame}
 */
export const frameOf = (
  { grid, score, moveCount, over, powerUps },
  change,
) => ({
  cause: "update",
  grid,
  score,
  moveCount,
  over,
  direction: null,
  slides: [],
  spawn: null,
  reachedTarget: false,
  edit: null,
  powerUps,
  ...change,
});

/** @param {GameState} state */
export const stillOf = (state) =>
  frameOf({ ...state, over: state.status !== "playing" });

/**
 * @param {Frame} one
 * @param {Frame} other
 */
export const looksSame = (one, other) =>
  one.score === other.score &&
  one.moveCount === other.moveCount &&
  one.over === other.over &&
  JSON.stringify(one.powerUps) === JSON.stringify(other.powerUps) &&
  String(one.grid) === String(other.grid);
