import { Refused } from "../sdk/twenty48.js";
import { pause, tell } from "./dom.js";
import { contestLink, watchLink } from "./links.js";
import { server } from "./server.js";
import { share } from "./share.js";
import { showTable, showTableConnection } from "./table.js";
import { count, tally, timeLeft } from "./words.js";

/** @import {Options, Schemas} from "../sdk/twenty48.js" */
/** @typedef {{contest: Schemas["Contest"], round: Schemas["Round"], own?: Schemas["Standing"]}} Situation */

/** A race's players all fit in its table. */
export const RACE_SEATS = 50;
const REFRESH_MS = 2000;

/**
 * Keeps a round's standings and the time left up to date, until the signal is aborted or the server refuses.
 * @param {string} id
 * @param {number | undefined} number the round; by default, whichever is the present one
 * @param {AbortSignal} signal
 * @param {(situation: Situation) => void} onChange
 */
export async function followStandings(id, number, signal, onChange) {
  const options = { signal, onConnection: showTableConnection };
  showTable("Standings", [], "Loading…");
  const [contest, { playerId }] = await Promise.all([
    server.contest(id, options),
    server.me(options),
  ]);
  const query = { round: number, limit: contest.maxPlayers ? RACE_SEATS : 10 };
  while (!signal.aborted) {
    const { round, items, nextCursor } = await server.request(
      "get",
      "/v1/contests/{id}/standings",
      { path: { id }, query },
      options,
    );
    if (nextCursor && !items.some((item) => item.playerId === playerId))
      items.push(...(await standingOf(id, round.number, playerId, options)));
    show(contest, round, items, playerId);
    onChange({
      contest,
      round,
      own: items.find((item) => item.playerId === playerId),
    });
    const hasNextRound = contest.repeat && !number;
    if (round.status === "closed" && isWatchable(round) && !hasNextRound)
      return tell("time-left", timeLeft(round));
    for (
      let waited = 0;
      !signal.aborted && (waited < REFRESH_MS || document.hidden);
      waited += 1000
    ) {
      tell("time-left", timeLeft(round));
      await pause(1000);
    }
  }
}

/**
 * @param {string} id
 * @param {number} round
 * @param {string} playerId
 * @param {Options} options
 * @returns their one row, or none
 */
async function standingOf(id, round, playerId, options) {
  try {
    return [
      await server.request(
        "get",
        "/v1/contests/{id}/standings/{playerId}",
        {
          path: { id, playerId },
          query: { round },
        },
        options,
      ),
    ];
  } catch (error) {
    if (error instanceof Refused) return [];
    throw error;
  }
}

/** @param {Schemas["Round"]} round */
const isWatchable = ({ seedHash, seed }) => !seedHash || seed !== null;

/**
 * @param {Schemas["Contest"]} contest
 * @param {Schemas["Round"]} round
 * @param {Schemas["Standing"][]} standings
 * @param {string} playerId
 */
function show(contest, round, standings, playerId) {
  const replays = isWatchable(round)
    ? "Choose a name to see its replay."
    : "Replays open after the close.";
  showTable(
    "Standings",
    standings.map(({ rank, player, score, ...standing }) => ({
      rank,
      player,
      score,
      own: standing.playerId === playerId,
      link: isWatchable(round) ? watchLink(standing.watchId) : undefined,
      remark: standing.playing
        ? "playing"
        : contest.rankBy === "moves" && standing.won
          ? `in ${count(standing.moveCount, "move")}`
          : "",
    })),
    standings.length
      ? `${count(round.players, "player")}. ${replays}`
      : "Nobody has played yet.",
  );
}

/** @param {Situation} situation */
export const titleOf = ({ contest, round }) =>
  contest.repeat ? `${contest.title} #${round.number}` : contest.title;

/**
 * A result has totals alone. A board or a move would tell of the spawns that everybody gets.
 * @param {Situation} situation
 * @param {{score: number, moveCount: number, maxTile: number}} result
 */
export function shareResult(situation, result) {
  const { contest, round, own } = situation;
  const lines = [
    `Twenty48: ${titleOf(situation)}`,
    `${tally(result)}, best tile ${result.maxTile}`,
    own?.rank &&
      `Rank ${own.rank.toLocaleString()} of ${round.players.toLocaleString()}`,
    contestLink(contest.id),
  ];
  share(
    "Share your result",
    "Paste it into a chat. It gives nothing away.",
    lines.filter(Boolean).join("\n"),
  );
}
