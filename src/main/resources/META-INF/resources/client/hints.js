import { call } from "./api.js";
import { byId, tell } from "./dom.js";

/** @import {Session} from "./session.js" */

const ARROWS = { up: "↑", down: "↓", left: "←", right: "→" };

/** Lets each slide finish before the next begins. */
const AUTO_MS = 130;
const RETRY_MS = 1000;

/** @type {object | undefined} Stands for the auto-play that is running, so that one that was stopped can tell. */
let run;

/**
 * @param {Session} session
 * @returns the best direction, or undefined if the game changed while the server was thinking
 */
async function ask(session) {
  const { game } = session;
  const { direction } = await call("get", "/v1/games/{id}/hint", {
    path: { id: game.watchId },
  });
  return session.game === game && !session.busy ? direction : undefined;
}

/** @param {Session} session */
export async function showHint(session) {
  try {
    const direction = await ask(session);
    if (!direction) return;
    tell("advice", ARROWS[direction]);
    byId("spoken").textContent = `Try ${direction}.`;
  } catch {
    tell("error", "No hint is to be had just now. Try again.");
  }
}

/** @param {Session} session */
export async function toggleAutoPlay(session) {
  if (run) return stopAutoPlay();
  const mine = {};
  run = mine;
  byId("auto").ariaPressed = "true";
  while (run === mine && session.game.status === "playing") {
    const [direction] = await Promise.all([
      ask(session).catch(() => pause(RETRY_MS)),
      pause(AUTO_MS),
    ]);
    if (direction && run === mine) await session.send(direction);
  }
  if (run === mine) stopAutoPlay();
}

export function stopAutoPlay() {
  run = undefined;
  byId("auto").ariaPressed = "false";
}

/**
 * @param {number} milliseconds
 * @returns {Promise<undefined>}
 */
const pause = (milliseconds) =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));
