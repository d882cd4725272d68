import { typedAt } from "./outbox.js";

/** @import {Connection} from "./connection.js" */
/** @import {Entry} from "./outbox.js" */
/** @import {GameState} from "./twenty48.js" */

/**
 * Why a game takes no keys: they would come too late; the server is away or slow; or it refuses those that wait.
 * @typedef {"time-up" | "offline" | "refused"} Pause
 */

/** How long a player may be ahead of the server, where the library cannot vouch for what they see. */
const PATIENCE_MS = 1500;
/** The `Date` of an answer is up to this much behind the server's clock. */
const DATE_MS = 1000;
const JITTER_MS = 100;

/** Decides whether a key can be promised: that its effect will be seen soon, and that it will be stored in time. */
export class Pace {
  #connection;
  /** @type {number | undefined} The server's time at which a write lands, less this device's time of sending it. */
  #lead;
  online = true;
  refused = false;

  /** @param {Connection} connection */
  constructor(connection) {
    this.#connection = connection;
  }

  /** @param {GameState} state one that a write of ours has just made */
  learnFrom({ updatedAt }) {
    this.#lead =
      Date.parse(updatedAt) - (Date.now() - this.#connection.roundTrip);
  }

  /**
   * Milliseconds until a key would land after the game's end. It may have to wait for the request before it.
   * @param {GameState} state
   */
  timeLeft({ endsAt }) {
    if (!endsAt) return Number.POSITIVE_INFINITY;
    const lands =
      this.#lead === undefined
        ? this.#connection.now() + DATE_MS
        : Date.now() + this.#lead;
    const margin =
      1.5 * Math.min(this.#connection.roundTrip, PATIENCE_MS) + JITTER_MS;
    return Math.max(0, Date.parse(endsAt) - lands - margin);
  }

  /**
   * @param {GameState} state
   * @param {Entry | undefined} oldest of the commands that wait
   * @param {boolean} blind whether only the server can tell what a further one does
   * @returns {Pause | null}
   */
  pauseOf(state, oldest, blind) {
    if (!this.timeLeft(state)) return "time-up";
    if (this.refused && oldest) return "refused";
    const stalled =
      !this.online || (oldest && Date.now() - typedAt(oldest) > PATIENCE_MS);
    return stalled && (blind || state.endsAt) ? "offline" : null;
  }
}
