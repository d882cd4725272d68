import { pause } from "./api.js";
import { Board } from "./board.js";
import { byId, showConnection, tell } from "./dom.js";
import { follow } from "./follow.js";
import { History } from "./history.js";
import { linked } from "./links.js";
import { kind, state, variant } from "./words.js";

/** @import {Game, Schemas} from "./api.js" */

const REPLAY_MS = 220;
/** How long the newest position waits for the slides that animate it. */
const SLIDES_MS = 150;

const board = new Board(byId("board"));
const slider = byId("slider", HTMLInputElement);

/** @type {Game} */
let game;
let history = new History(showConnection);
/** Whether the watcher has chosen to keep up with the game. */
let live = true;
let shownMove = Number.NaN;
let latestWish = 0;
/** @type {ReturnType<typeof setInterval> | undefined} */
let replaying;

/** @param {Game} latest */
function update(latest) {
  showParts("");
  if (latest.version === game?.version) return;
  const rewritten =
    latest.undoCount !== game?.undoCount || latest.seedHash !== game.seedHash;
  if (rewritten) {
    history = new History(showConnection);
    shownMove = Number.NaN;
  }
  game = latest;
  slider.max = String(game.moveCount);
  if (live || rewritten) show(live ? game.moveCount : slider.valueAsNumber);
  else describe();
}

/** @param {number} move */
async function show(move) {
  const wish = ++latestWish;
  const isStep = move === shownMove + 1;
  slider.valueAsNumber = move;
  const still = await stillAfter(move, isStep);
  if (!still || wish !== latestWish) return;
  board.show(still.grid, isStep ? still.slides : undefined);
  shownMove = move;
  byId("score").textContent = still.score.toLocaleString();
  byId("move").textContent = move.toLocaleString();
  describe();
}

/**
 * @param {number} move
 * @param {boolean} isStep
 * @returns {Promise<import("./history.js").Still | undefined>}
 */
async function stillAfter(move, isStep) {
  const latest = game;
  if (move < latest.moveCount) return history.stillAfter(latest, move);
  if (!isStep) return latest;
  return (
    (await Promise.race([
      history.stillAfter(latest, move),
      pause(SLIDES_MS).then(() => latest),
    ])) ?? latest
  );
}

function describe() {
  const place =
    shownMove < game.moveCount
      ? `Move ${shownMove} of ${game.moveCount}`
      : state(game);
  byId("about").textContent =
    `${place} · ${kind(game)} · ${variant(game.rules)}`;
}

/** @param {number} move */
function goTo(move) {
  live = move >= game.moveCount;
  show(Math.max(0, Math.min(move, game.moveCount)));
}

/** @param {number} move */
function pauseAt(move) {
  if (byId("controls").hidden) return;
  setReplaying(false);
  goTo(move);
}

/** @param {boolean} on */
function setReplaying(on) {
  clearInterval(replaying);
  replaying = on ? setInterval(replayNext, REPLAY_MS) : undefined;
  byId("replay").textContent = on ? "Pause" : "Replay";
  if (!on || slider.value !== slider.max) return;
  goTo(0);
}

function replayNext() {
  if (live) setReplaying(false);
  else if (shownMove === slider.valueAsNumber) goTo(shownMove + 1);
}

/** @param {string} obstacle why there is no game to show, if there is none */
function showParts(obstacle) {
  tell("gone", obstacle);
  for (const part of ["controls", "stage", "about"])
    byId(part).hidden = Boolean(obstacle);
}

/** @param {Schemas["Problem"]} [problem] */
function refusal(problem) {
  setReplaying(false);
  showParts(
    problem?.code === "seed-still-secret"
      ? "This game can be watched once its round has closed. It will appear here."
      : "There is no game at this link. It may have been deleted.",
  );
}

slider.addEventListener("input", () => goTo(slider.valueAsNumber));
byId("replay").addEventListener("click", () => setReplaying(!replaying));
byId("previous").addEventListener("click", () =>
  pauseAt(slider.valueAsNumber - 1),
);
byId("next").addEventListener("click", () => pauseAt(slider.valueAsNumber + 1));
byId("latest").addEventListener("click", () => pauseAt(game.moveCount));
document.addEventListener("keydown", (event) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  pauseAt(slider.valueAsNumber + step);
});

const id = linked("game", /w_[0-9a-f]{32}/);
if (id)
  follow(id, new AbortController().signal, {
    game: update,
    refusal,
    connection: showConnection,
  });
else showParts("This link is incomplete. Ask for it again.");
