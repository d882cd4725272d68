import { address, call, persist } from "./api.js";

/** @import {Game, OnConnection, Refused, Schemas} from "./api.js" */

const RECONNECT_MS = 1000;
const ASK_AGAIN_MS = 5000;

/** A connection can die without a sign, and `EventSource` hides the heartbeats. So a quiet stream is opened anew. */
const QUIET_MS = 15_000;

/**
 * Reports a game's state whenever it changes, wherever it is played, until the signal is aborted.
 * @param {string} id
 * @param {AbortSignal} signal
 * @param {{game: (game: Game) => void, refusal: (problem?: Schemas["Problem"]) => void, connection: OnConnection}} on
 */
export function follow(id, signal, on) {
  let step = new AbortController();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;

  /** Ends whatever stream, request or wait is under way. */
  function nextStep() {
    clearTimeout(timer);
    step.abort();
    step = new AbortController();
    return step.signal;
  }

  function listen() {
    const ended = nextStep();
    // A browser has six connections to a server. Streams in hidden tabs would use them up.
    if (document.hidden) return;
    const events = new EventSource(address("/v1/games/{id}/events", { id }));
    ended.addEventListener("abort", () => events.close());
    timer = setTimeout(check, QUIET_MS);
    events.addEventListener("game", (event) => {
      clearTimeout(timer);
      timer = setTimeout(check, QUIET_MS);
      on.game(JSON.parse(event.data));
    });
    events.addEventListener("deleted", () => {
      nextStep();
      on.refusal();
    });
    events.addEventListener("error", check);
  }

  /** A stream does not say why it failed, but a plain request does. */
  function check() {
    persist(
      () => call("get", "/v1/games/{id}", { path: { id } }),
      on.connection,
      nextStep(),
    ).then(
      (game) => {
        timer = setTimeout(listen, RECONNECT_MS);
        on.game(game);
      },
      (/** @type {Refused} */ { problem }) => {
        if (problem.code === "seed-still-secret")
          timer = setTimeout(check, ASK_AGAIN_MS);
        on.refusal(problem);
      },
    );
  }

  signal.addEventListener("abort", nextStep);
  document.addEventListener(
    "visibilitychange",
    () => (document.hidden ? nextStep() : check()),
    { signal },
  );
  listen();
}
