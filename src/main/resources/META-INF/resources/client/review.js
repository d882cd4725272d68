// Where a finished game went wrong.
import { Board } from "./board.js";
import { byId, make, oneAtATime, tell } from "./dom.js";
import { onSubmit } from "./forms.js";
import { server } from "./server.js";
import { ARROWS, count } from "./words.js";

/** @import {Game, GameState, ReviewedMove} from "../sdk/twenty48.js" */

const COSTLIEST = 5;

const dialog = byId("review-dialog", HTMLDialogElement);
const board = new Board(byId("review-board"));
const nextReview = oneAtATime();

/** @type {{game: GameState, move: ReviewedMove} | undefined} */
let chosen;

/** @param {number | null} points */
const about = (points) =>
  count(Number(Math.round(Math.abs(points ?? 0)).toPrecision(3)), "point");

/** @param {ReviewedMove} move the final score that good play could still expect */
const prospects = ({ score, expected, best }) =>
  score + (expected?.[best] ?? 0);

/** @param {Game} played */
export async function showReview(played) {
  tell("review-summary", "Looking at every move…");
  byId("review-details").hidden = true;
  dialog.showModal();
  const signal = nextReview();
  /** @param {boolean} online */
  const onConnection = (online) =>
    online ||
    signal.aborted ||
    tell(
      "review-summary",
      "The server does not answer, so there is no review yet. Trying again…",
    );
  const stop = played.on("connection", onConnection);
  onConnection(played.online);
  await played.settled().catch(() => {});
  const game = played.state;
  const moves = await server
    .review(played.id, { signal, onConnection })
    .catch(() => undefined);
  stop();
  if (signal.aborted) return;
  if (!moves)
    return tell("review-summary", "This game is no longer on the server.");
  const judged = moves.filter(({ expected }) => expected);
  const agreed = `${moves.filter(({ played, best }) => played === best).length} of your ${count(moves.length, "move")} were the computer's choice too.`;
  if (!judged.length)
    return tell(
      "review-summary",
      `${agreed} It cannot put points on moves in this kind of game.`,
    );
  const luck = judged.reduce((sum, move) => sum + (move.luck ?? 0), 0);
  const loss = judged.reduce((sum, move) => sum + (move.loss ?? 0), 0);
  tell(
    "review-summary",
    `${agreed} Luck made about ${Math.round((100 * Math.abs(luck)) / (Math.abs(luck) + loss || 1))}% of the difference, and was ${luck < 0 ? "against you" : "on your side"}.`,
  );
  const costliest = judged
    .filter((move) => move.loss)
    .sort((one, other) => Number(other.loss) - Number(one.loss))
    .slice(0, COSTLIEST);
  plot(judged, game);
  byId("costliest").replaceChildren(
    ...costliest.map((move) => {
      const button = make(
        "button",
        { type: "button", onclick: () => choose(game, move) },
        `Move ${move.number}: −${about(move.loss)}`,
      );
      button.dataset.move = String(move.number);
      return make("li", {}, button);
    }),
  );
  byId("review-details").hidden = false;
  choose(game, costliest[0] ?? judged[judged.length - 1]);
}

/**
 * @param {ReviewedMove[]} moves
 * @param {GameState} game
 */
function plot(moves, game) {
  const points = [
    ...moves.map((move) => [move.number - 1, prospects(move)]),
    [game.moveCount, game.score],
  ];
  const top = points.reduce((most, [, score]) => Math.max(most, score), 1);
  document
    .getElementById("plot")
    ?.setAttribute("viewBox", `0 0 ${game.moveCount} 100`);
  document
    .getElementById("plot-line")
    ?.setAttribute(
      "points",
      points
        .map(([move, score]) => `${move},${98 - (96 * score) / top}`)
        .join(" "),
    );
  tell(
    "plot-caption",
    `The final score that the computer would expect if it took over: ${about(top)} at best, down to your ${game.score.toLocaleString()}.`,
  );
}

/**
 * @param {GameState} game
 * @param {ReviewedMove} move
 */
function choose(game, move) {
  chosen = { game, move };
  board.show(move, game.rules);
  byId("review-advice").dataset.toward = move.best;
  tell("review-advice", ARROWS[move.best]);
  tell(
    "review-move",
    `At move ${move.number} you went ${move.played}. ${move.loss ? `Going ${move.best} was better.` : "That was best."}`,
  );
  document
    .getElementById("plot-mark")
    ?.setAttribute("d", `M${move.number - 1} 0v100`);
  for (const button of byId("costliest").querySelectorAll("button"))
    button.ariaPressed = String(button.dataset.move === String(move.number));
}

/** @param {(game: Game) => void} open */
export function onPlayOn(open) {
  onSubmit(
    byId("review-details", HTMLFormElement),
    async ({ options, cancelled }) => {
      if (!chosen) return;
      const { grid, score } = chosen.move;
      const game = await server.start(
        { grid, score, rules: chosen.game.rules },
        options,
      );
      if (cancelled.aborted) return game.close();
      dialog.close();
      open(game);
    },
  );
}

dialog.addEventListener("close", nextReview);
byId("review-close").addEventListener("click", () => dialog.close());
