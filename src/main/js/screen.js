import { frameOf, looksSame } from "./frames.js";
import { editOf } from "./outbox.js";

/** @import {Position, Step} from "./forecast.js" */
/** @import {Frame} from "./frames.js" */
/** @import {Command, Entry} from "./outbox.js" */
/** @import {Schemas} from "./twenty48.js" */

/** Decides which frames a player has yet to see, so that each command is shown once, by the forecast or the server. */
export class Screen {
  /** @type {Map<string, Position | undefined>} The waiting commands that have been shown. */
  #shown = new Map();
  #on;

  /**
   * @param {Frame} frame
   * @param {{frame: (frame: Frame) => void, blocked: (command: Command) => void}} on
   */
  constructor(frame, on) {
    this.frame = frame;
    this.#on = on;
  }

  /**
   * @param {Position} base
   * @param {Step[]} steps
   */
  showForecast(base, steps) {
    for (const { id, command, before, after } of steps) {
      if (this.#shown.has(id)) continue;
      this.#correctTo(before.frame);
      if (after === before) this.#on.blocked(command);
      else this.#show(after.frame);
    }
    this.#shown = new Map(steps.map(({ id, after }) => [id, after]));
    this.#correctTo((steps.at(-1)?.after ?? base).frame);
  }

  /**
   * Shows what the forecast could not, of moves that the server has played.
   * @param {Entry[]} entries
   * @param {Schemas["MoveListResult"]} answer
   */
  showMoves(entries, { items, game }) {
    let moveCount = game.moveCount - items.filter(({ moved }) => moved).length;
    items.forEach(
      (
        { moved, grid, score, direction, slides, spawn, reachedTarget },
        index,
      ) => {
        const { id } = entries[index];
        if (moved) moveCount++;
        const position = {
          powerUps: game.powerUps,
          grid,
          score,
          moveCount,
          over: moveCount === game.moveCount && game.status !== "playing",
        };
        if (this.#shown.get(id)?.lacksSpawn)
          this.#show(frameOf(position, { cause: "spawn", spawn }));
        if (this.#shown.has(id)) return;
        if (moved)
          this.#show(
            frameOf(position, {
              cause: "move",
              direction,
              slides,
              spawn,
              reachedTarget,
            }),
          );
        else this.#on.blocked(direction);
      },
    );
  }

  /**
   * Likewise for any other command.
   * @param {Entry} entry
   * @param {Frame} still
   */
  showResult({ id, command }, still) {
    const edit = editOf(command) ?? null;
    const cause = edit ? "edit" : command === "undo" ? "undo" : "update";
    if (!this.#shown.has(id)) this.#show(frameOf(still, { cause, edit }));
  }

  /** @param {Entry} entry one that the server had no use for */
  showBlocked({ id, command }) {
    if (!this.#shown.has(id)) this.#on.blocked(command);
  }

  /** @param {Frame} frame */
  #correctTo(frame) {
    if (!looksSame(frame, this.frame)) this.#show(frameOf(frame));
  }

  /** @param {Frame} frame */
  #show(frame) {
    this.frame = frame;
    this.#on.frame(frame);
  }
}
