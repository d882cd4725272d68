import { randomId } from "./connection.js";
import { isDirection } from "./rules.js";

/** @import {Saved} from "./saved.js" */
/** @import {Direction, Edit} from "./twenty48.js" */

/** @typedef {Direction | "undo" | "resign" | `${Edit["kind"]} ${string}`} Command An edit is its kind, and then its cells as JSON. */
/** @typedef {{id: string, command: Command}} Entry */
/** @typedef {{requestId: string, expectedVersion: number, entries: Entry[]}} Attempt */

const MOVES_A_REQUEST = 32;

/**
 * @param {Command} command
 * @returns {Edit | undefined}
 */
export function editOf(command) {
  const [kind, cells] = command.split(" ");
  return kind === "swap" || kind === "remove"
    ? { kind, cells: JSON.parse(cells) }
    : undefined;
}

/**
 * A game's commands that the server has not confirmed, in the order of typing. They outlast the page, and all tabs
 * share them. Each is saved under a name of its own, so that no tab overwrites another's.
 *
 * Before a request goes out, it is saved as an attempt. Whoever finds an attempt sends it again unchanged, and so learns
 * its fate. It names a version, so of two attempts with the same commands at most one is applied.
 */
export class Outbox {
  #saved;
  #entries;
  #attempts;

  /**
   * @param {Saved} saved
   * @param {string} watchId
   */
  constructor(saved, watchId) {
    this.#saved = saved;
    this.#entries = `outbox.${watchId}.`;
    this.#attempts = `attempt.${watchId}.`;
  }

  /** @param {Command} command */
  add(command) {
    const last = Number.parseInt(this.entries().at(-1)?.id ?? "0", 10);
    this.#saved.set(
      `${this.#entries}${Math.max(Date.now(), last + 1)}-${randomId()}`,
      command,
    );
  }

  /** @returns {Entry[]} */
  entries() {
    return this.#saved.names(this.#entries).map((name) => ({
      id: name.slice(this.#entries.length),
      command: /** @type {Command} */ (this.#saved.get(name)),
    }));
  }

  /**
   * The commands to come after a version. Those that were sent at an earlier one are most likely part of it.
   * @param {number} version
   */
  after(version) {
    const sent = this.#savedAttempts().flatMap((attempt) =>
      attempt.expectedVersion < version ? attempt.entries : [],
    );
    return this.entries().filter(
      (entry) => !sent.some(({ id }) => id === entry.id),
    );
  }

  /**
   * What to send next: an attempt whose fate is unknown, or else the first command, with the moves that follow a move.
   * @param {number} version
   * @returns {Attempt | undefined}
   */
  next(version) {
    const [open] = this.#savedAttempts();
    const waiting = this.entries().slice(0, MOVES_A_REQUEST);
    if (open || !waiting.length) return open;
    const other = waiting.findIndex(({ command }) => !isDirection(command));
    const attempt = {
      requestId: randomId(),
      expectedVersion: version,
      entries: other < 0 ? waiting : waiting.slice(0, Math.max(1, other)),
    };
    this.#saved.set(
      this.#attempts + attempt.requestId,
      JSON.stringify(attempt),
    );
    return attempt;
  }

  /**
   * Its commands go first: a tab that saw them without their attempt would send them as new.
   * @param {Attempt} attempt
   */
  finish(attempt) {
    for (const { id } of attempt.entries)
      this.#saved.remove(this.#entries + id);
    this.withdraw(attempt);
  }

  /** @param {Attempt} attempt one that was not applied, and whose commands wait on */
  withdraw({ requestId }) {
    this.#saved.remove(this.#attempts + requestId);
  }

  /** @returns {Attempt[]} */
  #savedAttempts() {
    return this.#saved
      .names(this.#attempts)
      .flatMap((name) => JSON.parse(this.#saved.get(name) ?? "[]"));
  }
}
