// What to say and offer about a contest's round, on its own page and beside its game.
import { isolated, leaveFor } from "./dom.js";
import { contestLink } from "./links.js";
import { server } from "./server.js";
import { share } from "./share.js";
import { nameOf } from "./standings.js";
import { count, tally } from "./words.js";

/** @import {Situation} from "./standings.js" */

/** @param {Situation} situation */
export const titleOf = ({ contest, round }) =>
  contest.repeat ? `${contest.title} #${round.number}` : contest.title;

/** @param {Situation} situation */
export function outcomeOf({ contest, round, standings, own }) {
  if (round.status !== "closed") return [];
  const [winner] = standings;
  if (!winner) return ["Nobody played."];
  const how =
    contest.rankBy === "moves" && winner.won
      ? `in ${count(winner.moveCount, "move")}`
      : `with ${count(winner.score, "point")}`;
  return [
    winner === own ? "You" : isolated(nameOf(winner, standings)),
    ` won, ${how}.`,
  ];
}

/** @param {string} id */
export const invite = (id) =>
  share(
    "Invite a friend",
    "Anyone with this link can play, and see the standings.",
    contestLink(id),
  );

/**
 * Starts a race on the same terms, with new tiles.
 * @param {Situation} situation
 * @param {import("../sdk/twenty48.js").Options} options
 */
export async function rematch(
  {
    contest: {
      title,
      rules,
      seeds,
      roundSeconds,
      attempts,
      maxPlayers,
      grid,
      rankBy,
    },
  },
  options,
) {
  const { id } = await server.createContest(
    { title, rules, seeds, roundSeconds, attempts, maxPlayers, grid, rankBy },
    options,
  );
  await leaveFor(contestLink(id));
}

/**
 * A result has totals alone. A board or a move would tell of the spawns that everybody gets.
 * @param {Situation} situation
 * @param {{score: number, moveCount: number, maxTile: number}} result
 */
export function shareResult(situation, result) {
  const { contest, round, own, players } = situation;
  const lines = [
    `Twenty48: ${titleOf(situation)}`,
    `${tally(result)}, best tile ${result.maxTile}`,
    own?.rank &&
      `Rank ${own.rank.toLocaleString()} of ${players.toLocaleString()}`,
    contestLink(contest.id, contest.repeat ? round.number : undefined),
  ];
  share(
    "Share your result",
    "Paste it into a chat. It gives nothing away.",
    lines.filter(Boolean).join("\n"),
  );
}
