import { address, call, persist } from "./api.js";

/** @import {Game} from "./api.js" */

const RECONNECT_MS = 1000;

/**
 * Reports a game's state whenever it changes, wherever it is played, and reconnects by itself.
 * @param {string} id
 * @param {{game: (game: Game) => void, gone: () => void, connection: (online: boolean) => void}} on
 * @returns {() => void} a function that stops it
 */
export function follow(id, on) {
  /** @type {EventSource | undefined} */
  let events;
  let stopped = false;

  function connect() {
    events?.close();
    // A browser has six connections to a server. Streams in hidden tabs would use them up.
    if (stopped || document.hidden) return;
    events = new EventSource(address("/v1/games/{id}/events", { id }));
    events.addEventListener("game", (event) => on.game(JSON.parse(event.data)));
    events.addEventListener("deleted", gone);
    events.addEventListener("error", () => {
      events?.close();
      // A stream does not say why it failed, but a plain request does.
      persist(
        async () => stopped || call("get", "/v1/games/{id}", { path: { id } }),
        on.connection,
      ).then(() => setTimeout(connect, RECONNECT_MS), gone);
    });
  }

  function stop() {
    stopped = true;
    events?.close();
    document.removeEventListener("visibilitychange", connect);
  }

  function gone() {
    if (stopped) return;
    stop();
    on.gone();
  }

  document.addEventListener("visibilitychange", connect);
  connect();
  return stop;
}
