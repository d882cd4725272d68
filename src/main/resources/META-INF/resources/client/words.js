// How games and contests are put into words.

/** @import {Game, Schemas} from "./api.js" */

/**
 * @param {number} number
 * @param {string} noun
 */
export const count = (number, noun) =>
  `${number.toLocaleString()} ${noun}${number === 1 ? "" : "s"}`;

/** @param {{score: number, moveCount: number}} result */
export const tally = ({ score, moveCount }) =>
  `${count(score, "point")} in ${count(moveCount, "move")}`;

/** @param {Game["rules"]} rules */
export const variant = ({ rows, columns, merge }) =>
  `${rows} × ${columns}, ${merge === "classic" ? "classic merging" : "merging once a line"}`;

/** @param {Game} game */
export function kind({ ranked, contest }) {
  if (contest)
    return `${contest.id === "daily" ? `Daily #${contest.round}` : "Contest"}, as ${contest.player}`;
  return ranked ? `Ranked, as ${ranked.player}` : "Casual";
}

/** @param {Game} game */
export function state({ status, endReason }) {
  if (endReason === "round-closed") return "Time is up";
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
function timeUntil(instant) {
  const seconds = Math.max(
    0,
    Math.ceil((Date.parse(instant) - Date.now()) / 1000),
  );
  const minutes = Math.floor(seconds / 60);
  return minutes < 60
    ? `${minutes} min ${seconds % 60} s`
    : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}
