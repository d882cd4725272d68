import { Board } from "./board.js";
import { byId, tell } from "./dom.js";
import { showLeaderboard } from "./leaderboard.js";
import { contestLink, watchLink } from "./links.js";
import { load, save } from "./saved.js";
import { isCasual, isOpenTo } from "./session.js";
import { share } from "./share.js";
import { followStandings, shareResult } from "./standings.js";
import { showTable } from "./table.js";
import { kind, state, tally, variant } from "./words.js";

/** @import {Game, Schemas} from "./api.js" */

const board = new Board(byId("board"));

/** @type {Game | undefined} */
let shown;
/** @type {import("./standings.js").Situation | undefined} */
let situation;
let ranking = new AbortController();

/**
 * Brings the page up to date with a game.
 * @param {Game} game
 * @param {Schemas["MoveResult"]} [move] the move that led to it, if it was made here
 */
export function render(game, move) {
  const isOther = game.watchId !== shown?.watchId;
  const isNews = isOther || game.status !== shown?.status;
  shown = game;
  board.show(game.grid, move?.slides);
  showScores(game);
  showWin(game, isOther);
  showButtons(game);
  tell("error", "");
  tell("advice", "");
  byId("end").hidden = game.status === "playing";
  byId("end-title").textContent = game.won ? "You win!" : state(game);
  byId("end-text").textContent = `${tally(game)}.`;
  byId("about").textContent =
    `${isCasual(game) ? `Seed ${game.seed}` : kind(game)} · ${variant(game.rules)}`;
  byId("spoken").textContent = describe(game, move);
  if (isOther || (isNews && !isCasual(game))) showRanking(game);
}

export function renderGone() {
  shown = undefined;
  stopRanking();
  showTable("Leaderboard", [], "");
  showButtons(undefined);
  if (!byId("board").querySelector(".cell"))
    board.show(Array(4).fill([0, 0, 0, 0]));
  byId("end").hidden = false;
  byId("win").hidden = true;
  byId("about").textContent = "";
  byId("end-title").textContent = "Game deleted";
  for (const id of ["end-text", "spoken"])
    byId(id).textContent = "This game is no longer on the server.";
}

export function shareGame() {
  if (shown && situation) shareResult(situation, shown);
  else if (shown?.contest)
    share(
      "Share this contest",
      "Anyone with this link can join in.",
      contestLink(shown.contest.id),
    );
  else if (shown)
    share(
      "Share this game",
      "Anyone with this link can watch and replay it, but not play it.",
      watchLink(shown.watchId),
    );
}

/** @param {Game | undefined} game */
function showButtons(game) {
  // A score that counts should be the player's own, as far as this page can see to it.
  const casual = !game || isCasual(game);
  const playing = game?.status === "playing";
  for (const id of ["hint", "auto"])
    Object.assign(byId(id), { hidden: !casual, disabled: !playing });
  Object.assign(byId("undo"), {
    hidden: !casual,
    disabled: !game || !isOpenTo(game, "undo"),
  });
  Object.assign(byId("resign"), { hidden: casual, disabled: !playing });
  Object.assign(byId("share"), { disabled: !game });
  byId("casual-keys").hidden = !casual;
  byId("again").hidden = Boolean(game?.contest);
  byId("share-result").hidden = !game?.contest;
}

/** @param {Game} game */
function showScores({ rules: { rows, columns, merge }, score }) {
  const name = `best.${rows}x${columns}${merge === "classic" ? "" : `.${merge}`}`;
  const best = Math.max(score, Number(load(name) ?? 0));
  save(name, String(best));
  byId("score").textContent = score.toLocaleString();
  byId("best").textContent = best.toLocaleString();
}

/**
 * @param {Game} game
 * @param {boolean} isOther
 */
function showWin(game, isOther) {
  const goesOn = game.won && game.status === "playing";
  if (isOther || !goesOn) byId("win").hidden = true;
  if (!goesOn || load("celebrated") === game.watchId) return;
  save("celebrated", game.watchId);
  byId("win-text").textContent = `You made ${game.rules.target}. You win!`;
  byId("win").hidden = false;
}

function stopRanking() {
  ranking.abort();
  ranking = new AbortController();
  situation = undefined;
  tell("end-rank", "");
  tell("time-left", "");
  return ranking.signal;
}

/** @param {Game} game */
async function showRanking(game) {
  const signal = stopRanking();
  /** @param {number | null} [rank] */
  const showRank = (rank) =>
    tell("end-rank", rank ? `Your rank is ${rank.toLocaleString()}.` : "");
  if (!game.contest) return showRank(await showLeaderboard(game, signal));
  await followStandings(
    game.contest.id,
    game.contest.round,
    signal,
    (latest) => {
      situation = latest;
      showRank(latest.own?.rank);
    },
  ).catch(() => showTable("Standings", [], "This contest has been deleted."));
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
