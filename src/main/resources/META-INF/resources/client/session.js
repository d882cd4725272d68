import { call, persist, Refused } from "./api.js";
import { follow } from "./follow.js";

/** @import {Direction, Game, Schemas} from "./api.js" */
/** @typedef {Direction | "undo" | "resign"} Command */

/**
 * @typedef {object} Listener
 * @property {(game: Game, move?: Schemas["MoveResult"]) => void} change
 * @property {(online: boolean) => void} connection
 * @property {() => void} gone
 * @property {(message: string) => void} refusal
 */

/** One game being played. Commands go out one at a time, and each takes effect exactly once. */
export class Session {
  /** @type {Command[]} */
  #queue = [];
  #id;
  #on;
  #unfollow;
  #closed = false;
  /** The latest state from the event stream, which waits while a command is out. */
  #streamed;

  /**
   * @param {string} id
   * @param {Game} game
   * @param {Listener} on
   */
  constructor(id, game, on) {
    this.#id = id;
    this.#on = on;
    this.game = game;
    this.#streamed = game;
    this.#unfollow = follow(game.watchId, {
      ...on,
      game: (streamed) => {
        this.#streamed = streamed;
        if (!this.busy) this.#adopt(streamed);
      },
    });
  }

  get busy() {
    return this.#queue.length > 0;
  }

  /** @param {Command} command */
  async send(command) {
    if (this.#queue.push(command) > 1) return;
    while (this.busy && !this.#closed) {
      await this.#carryOut(this.#queue[0]);
      this.#queue.shift();
    }
    this.#adopt(this.#streamed);
  }

  close() {
    this.#closed = true;
    this.#unfollow();
  }

  /**
   * Every attempt names the version that it expects, so a repeat of one that did arrive is refused.
   * @param {Command} command
   * @returns {Promise<void>}
   */
  async #carryOut(command) {
    const before = this.game;
    if (!isOpenTo(before, command)) return;
    let attempts = 0;
    try {
      await persist(() => {
        attempts++;
        return this.#request(command, before.version);
      }, this.#on.connection);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      const present = error.problem.game;
      if (!present) return this.#on.refusal(error.message);
      // This is the server's word even if it is older, as after a restore from a backup.
      this.#streamed = present;
      this.#show(present);
      const arrived =
        present.version === before.version + 1
          ? ledTo(command, before, present)
          : attempts > 1;
      if (!arrived) await this.#carryOut(command);
    }
  }

  /**
   * @param {Command} command
   * @param {number} expectedVersion
   */
  async #request(command, expectedVersion) {
    const path = { id: this.#id };
    const query = { expectedVersion };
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
    if (!this.#closed) this.#on.change(game, move);
  }
}

/**
 * @param {Game} game
 * @param {Command} command
 */
export function isOpenTo(game, command) {
  if (command === "undo")
    return !game.ranked && game.moveCount > 0 && game.status !== "resigned";
  return game.status === "playing";
}

/**
 * Whether the one change between two versions was this command, rather than another tab's.
 * @param {Command} command
 * @param {Game} before
 * @param {Game} after
 */
function ledTo(command, before, after) {
  if (command === "undo") return after.undoCount > before.undoCount;
  if (command === "resign") return after.status === "resigned";
  return after.moveCount > before.moveCount && after.lastMove === command;
}
