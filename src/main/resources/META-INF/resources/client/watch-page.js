import { call, persist, Refused } from "./api.js";
import { Board } from "./board.js";
import { byId, showConnection } from "./dom.js";
import { follow } from "./follow.js";

/** @import {Game, Schemas} from "./api.js" */
/** @typedef {Schemas["Position"] & Partial<Schemas["Frame"]>} Still */

const PAGE = 100;
const REPLAY_MS = 220;
const STATUS = {
  playing: "Playing now",
  over: "Game over",
  resigned: "Finished",
};

const id = new URLSearchParams(location.search).get("game") ?? "";
const board = new Board(byId("board"));
const slider = byId("slider", HTMLInputElement);

/** @type {Map<number, Promise<Schemas["History"]>>} Pages of the present version, by their `after`. */
const pages = new Map();
/** @type {Game | undefined} */
let game;
let shownMove = -1;
/** @type {ReturnType<typeof setInterval> | undefined} */
let replaying;

/** @param {Game} latest */
function update(latest) {
  const wasLive = slider.value === slider.max;
  if (latest.undoCount !== game?.undoCount) shownMove = Number.NaN;
  game = latest;
  pages.clear();
  slider.max = String(game.moveCount);
  byId("about").textContent = game.ranked
    ? `${STATUS[game.status]}, ranked: ${game.ranked.player}`
    : STATUS[game.status];
  goTo(wasLive ? game.moveCount : slider.valueAsNumber);
}

/** @param {number} move */
async function goTo(move) {
  slider.valueAsNumber = move;
  const asOf = game;
  const still = await stillAfter(move);
  if (!still || asOf !== game || move !== slider.valueAsNumber) return;
  board.show(still.grid, move === shownMove + 1 ? still.slides : undefined);
  shownMove = move;
  byId("score").textContent = still.score.toLocaleString();
  byId("move").textContent = move.toLocaleString();
}

/**
 * @param {number} move
 * @returns {Promise<Still | undefined>}
 */
async function stillAfter(move) {
  // The latest grid came with the event. Only a single step is worth a request, for its slides.
  if (move === game?.moveCount && move !== shownMove + 1) return game;
  const after =
    move === game?.moveCount
      ? move - 1
      : Math.floor(Math.max(0, move - 1) / PAGE) * PAGE;
  const request = () =>
    call("get", "/v1/games/{id}/moves", {
      path: { id },
      query: { after, limit: PAGE },
    });
  const page = pages.get(after) ?? persist(request, showConnection);
  pages.set(after, page);
  try {
    const { start, items } = await page;
    return move === after ? start : items[move - after - 1];
  } catch (error) {
    // The move was undone or the game deleted, and an event is on its way to say so.
    if (!(error instanceof Refused)) throw error;
  }
}

/** @param {boolean} on */
function setReplaying(on) {
  clearInterval(replaying);
  replaying = on ? setInterval(step, REPLAY_MS) : undefined;
  byId("replay").textContent = on ? "Pause" : "Replay";
  if (on && slider.value === slider.max) goTo(0);
}

function step() {
  if (slider.value === slider.max) setReplaying(false);
  else if (shownMove === slider.valueAsNumber) goTo(shownMove + 1);
}

function gone() {
  setReplaying(false);
  byId("gone").hidden = false;
  for (const part of ["controls", "stage", "about"]) byId(part).hidden = true;
}

slider.addEventListener("input", () => goTo(slider.valueAsNumber));
byId("replay").addEventListener("click", () => setReplaying(!replaying));
byId("latest").addEventListener("click", () => goTo(Number(slider.max)));

if (id.startsWith("w_"))
  follow(id, { game: update, gone, connection: showConnection });
else gone();
