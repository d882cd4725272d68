import { randomId } from "./api.js";
import { forget, load, namesFrom, save } from "./saved.js";

/** @typedef {import("./api.js").Direction | "undo" | "resign"} Command */

/**
 * A game's commands that the server has not answered yet, in the order of typing. They outlast the page, and all tabs
 * share them. Each is an entry of its own, so that no tab overwrites another's.
 */
export class Outbox {
  #prefix;

  /** @param {string} watchId */
  constructor(watchId) {
    this.#prefix = `outbox.${watchId}.`;
  }

  /** @param {Command} command */
  add(command) {
    const last = Number.parseInt(this.#requestIds().at(-1) ?? "0", 10);
    const place = Math.max(Date.now(), last + 1);
    save(`${this.#prefix}${place}-${randomId()}`, command);
  }

  get first() {
    const [requestId] = this.#requestIds();
    const command = /** @type {Command | undefined} */ (
      load(this.#prefix + requestId)
    );
    return command && { command, requestId };
  }

  /** @param {string} requestId */
  remove(requestId) {
    forget(this.#prefix + requestId);
  }

  #requestIds() {
    return namesFrom(this.#prefix).map((name) =>
      name.slice(this.#prefix.length),
    );
  }
}
