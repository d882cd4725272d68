import { call, persist, Refused } from "./api.js";
import { follow } from "./follow.js";
import { Outbox } from "./outbox.js";

/** @import {Game, OnConnection, Schemas} from "./api.js" */
/** @import {Command} from "./outbox.js" */

/**
 * @typedef {object} Listener
 * @property {(game: Game, move?: Schemas["MoveResult"]) => void} change
 * @property {OnConnection} connection
 * @property {(problem?: Schemas["Problem"]) => void} refusal without a problem, the game has been deleted
 */

/** Refusals that the game itself explains, once it is shown. */
const PLAIN_TO_SEE = [
  "already-applied",
  "version-conflict",
  "game-finished",
  "nothing-to-undo",
];

/** One game being played. Commands go out one at a time, and each takes effect exactly once. */
export class Session {
  #id;
  #on;
  #outbox;
  #open = new AbortController();
  /** @type {Promise<void> | undefined} */
  #flushing;
  /** @type {Game | undefined} From the event stream. It waits while a command is out, whose answer can be animated. */
  #streamed;

  /**
   * @param {Game} game one that was asked for by its play ID
   * @param {Listener} on
   */
  constructor(game, on) {
    this.game = game;
    this.#id = String(game.id);
    this.#on = on;
    this.#outbox = new Outbox(game.watchId);
    // In a contest the watch ID may show nothing until the round has closed.
    follow(game.contest ? this.#id : game.watchId, this.#open.signal, {
      game: (streamed) => {
        this.#streamed = streamed;
        if (!this.busy) this.#adopt(streamed);
      },
      connection: (online) => {
        on.connection(online);
        // A tab that was closed meanwhile may have left commands.
        if (online) this.flush();
      },
      refusal: on.refusal,
    });
  }

  get busy() {
    return this.#flushing !== undefined;
  }

  /** @param {Command} command */
  send(command) {
    if (this.#outbox.first || isOpenTo(this.game, command))
      this.#outbox.add(command);
    return this.flush();
  }

  /** Sends all that waits. Another tab may do the same, as a `requestId` counts once. */
  async flush() {
    if (this.#outbox.first) this.#flushing ??= this.#emptyOutbox();
    await this.#flushing;
  }

  /** Stops reporting. Commands that wait are still sent. */
  close() {
    this.#open.abort();
  }

  async #emptyOutbox() {
    for (let next = this.#outbox.first; next; next = this.#outbox.first) {
      const { command, requestId } = next;
      if (await this.sendAt(this.game.version, command, requestId))
        this.#outbox.remove(requestId);
    }
    this.#flushing = undefined;
    if (this.#streamed) this.#adopt(this.#streamed);
  }

  /**
   * Naming the version stops a copy that is held up on its way, and arrives when the game has forgotten its ID.
   * @param {number} expectedVersion
   * @param {Command} command
   * @param {string} requestId
   * @returns false if nothing was done because the game is at another version
   */
  async sendAt(expectedVersion, command, requestId) {
    this.#streamed = undefined;
    try {
      await persist(
        () => this.#request(command, { expectedVersion, requestId }),
        this.#on.connection,
      );
      return true;
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      const { code, game } = error.problem;
      // This is the server's word even if it is older, as after a restore from a backup.
      if (game) this.#show(game);
      if (!PLAIN_TO_SEE.includes(code) && !this.#open.signal.aborted)
        this.#on.refusal(error.problem);
      return code !== "version-conflict";
    }
  }

  /**
   * @param {Command} command
   * @param {{expectedVersion: number, requestId: string}} query
   */
  async #request(command, query) {
    const path = { id: this.#id };
    if (command === "undo" || command === "resign") {
      this.#adopt(
        await call("post", `/v1/games/{id}/${command}`, { path, query }),
      );
    } else {
      const move = await call("post", "/v1/games/{id}/moves/{direction}", {
        path: { ...path, direction: command },
        query,
      });
      this.#adopt(move.game, move);
    }
  }

  /**
   * @param {Game} game
   * @param {Schemas["MoveResult"]} [move]
   */
  #adopt(game, move) {
    if (game.version > this.game.version) this.#show(game, move);
  }

  /**
   * @param {Game} game
   * @param {Schemas["MoveResult"]} [move]
   */
  #show(game, move) {
    this.game = game;
    if (!this.#open.signal.aborted) this.#on.change(game, move);
  }
}

/** @param {Game} game */
export const isCasual = (game) => !game.ranked && !game.contest;

/**
 * @param {Game} game
 * @param {Command} command
 */
export function isOpenTo(game, command) {
  if (command === "undo")
    return isCasual(game) && game.moveCount > 0 && game.status !== "resigned";
  return game.status === "playing";
}
