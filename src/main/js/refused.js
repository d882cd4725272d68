/** @import {components} from "./api.js" */

/**
 * @typedef {"already-applied" | "body-too-large" | "contest-full" | "contest-not-found" | "game-finished" |
 *   "game-not-found" | "illegal-move" | "in-contest" | "internal-error" | "invalid-request" | "invalid-token" | "key-required" |
 *   "malformed-json" | "method-not-allowed" | "move-limit-reached" | "no-attempts-left" | "none-left" | "not-acceptable" |
 *   "not-allowed" | "not-found" | "not-owner" | "nothing-to-undo" | "origin-not-allowed" | "overloaded" | "player-barred" | "rate-limited" | "read-only" |
 *   "round-not-open" | "seed-still-secret" | "sign-in-required" | "sign-in-unavailable" | "storage-full" | "storage-unavailable" | "undo-not-allowed" | "unknown-direction" |
 *   "version-conflict" | "wrong-code"} Code
 */

/** The server said no, and would say so again. The library retries every other failure by itself. */
export class Refused extends Error {
  /** @param {components["schemas"]["Problem"]} problem */
  constructor(problem) {
    super(problem.detail);
    this.name = "Refused";
    this.code = /** @type {Code} */ (problem.code);
    this.problem = problem;
  }
}
