// How games and contests are put into words.

import { isolated } from "./dom.js";
import { modesOf } from "./modes.js";
import { server } from "./server.js";

/** @import {GameState, Rules, Schemas} from "../sdk/twenty48.js" */

export const ARROWS = { up: "↑", down: "↓", left: "←", right: "→" };

/** @param {GameState} game */
export const isCasual = (game) => !game.ranked && !game.contest;

/**
 * @param {number} number
 * @param {string} noun
 */
export const count = (number, noun) =>
  `${number.toLocaleString()} ${noun}${number === 1 ? "" : "s"}`;

/** @param {{score: number, moveCount: number}} result */
export const tally = ({ score, moveCount }) =>
  `${count(score, "point")} in ${count(moveCount, "move")}`;

/** @param {Rules} rules */
export const variant = (rules) =>
  [
    ...modesOf(rules).names,
    `${rules.rows} × ${rules.columns}`,
    rules.merge === "classic" ? [] : "merging once a line",
  ]
    .flat()
    .join(", ");

/** @param {GameState} game */
export function kind({ ranked, contest }) {
  if (contest)
    return [
      `${contest.id === "daily" ? `Daily #${contest.round}` : "Contest"}, as `,
      isolated(contest.player),
    ];
  return ranked ? ["Ranked, as ", isolated(ranked.player)] : ["Casual"];
}

/** @param {GameState} game */
export function state({ status, endReason }) {
  if (endReason === "target") return "Solved";
  if (endReason === "round-closed" || endReason === "time-up")
    return "Time is up";
  return { playing: "Playing now", over: "Game over", resigned: "Finished" }[
    status
  ];
}

/** @param {Schemas["Round"]} round */
export function timeLeft({ status, opensAt, closesAt }) {
  if (status === "upcoming") return `Opens in ${timeUntil(opensAt)}`;
  if (status === "closed") return "Closed";
  return closesAt ? `${timeUntil(closesAt)} left` : "Open";
}

/** @param {string} instant */
export function timeUntil(instant) {
  const seconds = Math.max(
    0,
    Math.ceil((Date.parse(instant) - server.now()) / 1000),
  );
  const minutes = Math.floor(seconds / 60);
  return minutes < 60
    ? `${minutes} min ${seconds % 60} s`
    : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
