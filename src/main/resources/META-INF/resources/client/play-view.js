import { Board } from "./board.js";
import { byId, tell } from "./dom.js";
import { showLeaderboard } from "./leaderboard.js";
import { load, save } from "./saved.js";
import { isOpenTo } from "./session.js";

/** @import {Game, Schemas} from "./api.js" */

const board = new Board(byId("board"));

/** @type {Game | undefined} */
let shown;

/**
 * Brings the page up to date with a game.
 * @param {Game} game
 * @param {Schemas["MoveResult"]} [move] the move that led to it, if it was made here
 */
export function render(game, move) {
  const isOther = game.watchId !== shown?.watchId;
  shown = game;
  board.show(game.grid, move?.slides);
  showScores(game);
  showWin(game, isOther);
  showEnd(game);
  tell("error", "");
  tell("advice", "");
  for (const id of ["hint", "auto"]) {
    // A ranked score should be the player's own, as far as this page can see to it.
    Object.assign(byId(id), {
      hidden: game.ranked !== null,
      disabled: game.status !== "playing",
    });
  }
  byId("undo", HTMLButtonElement).disabled = !isOpenTo(game, "undo");
  byId("undo").hidden = game.ranked !== null;
  byId("resign").hidden = game.ranked === null;
  byId("resign", HTMLButtonElement).disabled = !isOpenTo(game, "resign");
  byId("about").textContent = game.ranked
    ? `Ranked, as ${game.ranked.player}`
    : `Seed ${game.seed}`;
  byId("spoken").textContent = describe(game, move);
  if (isOther || (game.ranked && game.status !== "playing")) showRank(game);
}

/** @param {Game} game */
function showScores({ rules, score }) {
  const name = `best.${rules.rows}x${rules.columns}`;
  const best = Math.max(score, Number(load(name)));
  save(name, String(best));
  byId("score").textContent = score.toLocaleString();
  byId("best").textContent = best.toLocaleString();
}

/**
 * @param {Game} game
 * @param {boolean} isOther
 */
function showWin(game, isOther) {
  if (isOther || !game.won) byId("win").hidden = true;
  if (!game.won || load("celebrated") === game.watchId) return;
  save("celebrated", game.watchId);
  byId("win-text").textContent = `You made ${game.rules.target}. You win!`;
  byId("win").hidden = false;
}

/** @param {Game} game */
function showEnd({ status, score, moveCount }) {
  byId("end").hidden = status === "playing";
  byId("end-title").textContent = status === "over" ? "Game over" : "Finished";
  byId("end-text").textContent =
    `${score.toLocaleString()} points in ${moveCount} ${moveCount === 1 ? "move" : "moves"}.`;
}

/** @param {Game} game */
async function showRank(game) {
  try {
    const rank = await showLeaderboard(game);
    if (rank && game === shown)
      byId("end-text").append(` Your rank is ${rank}.`);
  } catch {
    tell("error", "The leaderboard could not be loaded.");
  }
}

/**
 * What a screen reader says.
 * @param {Game} game
 * @param {Schemas["MoveResult"]} [move]
 */
function describe(game, move) {
  const spawn = move?.spawn;
  const news = spawn
    ? `Moved ${game.lastMove}. New ${spawn.value} in row ${spawn.row + 1}, column ${spawn.column + 1}. `
    : "";
  return `${news}Score ${game.score}.${game.status === "playing" ? "" : " The game has ended."}`;
}

byId("go-on").addEventListener("click", () => {
  byId("win").hidden = true;
});
