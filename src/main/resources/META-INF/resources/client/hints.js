import { call, pause, persist, randomId } from "./api.js";
import { byId, tell } from "./dom.js";

/** @import {Session} from "./session.js" */

const ARROWS = { up: "↑", down: "↓", left: "←", right: "→" };

/** Lets each slide finish before the next begins. */
const AUTO_MS = 130;

const auto = byId("auto");
let wish = new AbortController();

/** Stops auto-play, and drops a hint that is on its way. */
export function stopHints() {
  wish.abort();
  wish = new AbortController();
  auto.ariaPressed = "false";
  tell("waiting", "");
  return wish.signal;
}

/**
 * @param {Session} session
 * @param {AbortSignal} signal
 * @returns {Promise<import("./api.js").Direction | null>} null if the game has ended or is gone
 */
const ask = (session, signal) =>
  persist(
    () =>
      call("get", "/v1/games/{id}/hint", {
        path: { id: session.game.watchId },
      }),
    (online) =>
      tell(
        "waiting",
        online ? "" : "The server has no hint just now. Trying again…",
      ),
    signal,
  ).then(
    (hint) => hint.direction,
    () => null,
  );

/** @param {Session} session */
export async function showHint(session) {
  const signal = stopHints();
  await session.flush();
  const { version } = session.game;
  const direction = await ask(session, signal);
  if (session.game.version !== version) return showHint(session);
  if (!direction) return;
  tell("advice", ARROWS[direction]);
  byId("spoken").textContent = `Try ${direction}.`;
}

/** @param {Session} session */
export async function toggleAutoPlay(session) {
  const wasOn = auto.ariaPressed === "true";
  const signal = stopHints();
  if (wasOn) return;
  auto.ariaPressed = "true";
  await session.flush();
  for (let { version } = session.game; ; version++) {
    const [direction] = await Promise.all([
      ask(session, signal),
      pause(AUTO_MS),
    ]);
    if (signal.aborted) return;
    if (!direction) break;
    const played = await session.sendAt(version, direction, randomId());
    if (signal.aborted) return;
    if (!played) {
      tell(
        "error",
        "Auto has stopped, as this game is being played elsewhere.",
      );
      break;
    }
  }
  stopHints();
}
