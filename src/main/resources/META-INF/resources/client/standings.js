// A round's table, kept up to date.
import { Refused } from "../sdk/twenty48.js";
import { pause, tell } from "./dom.js";
import { watchLink } from "./links.js";
import { server } from "./server.js";
import { showTable, showTableConnection } from "./table.js";
import { count, timeLeft } from "./words.js";

/** @import {Schemas} from "../sdk/twenty48.js" */

/**
 * @typedef {object} Situation
 * @property {Schemas["Contest"]} contest
 * @property {Schemas["Round"]} round
 * @property {Schemas["Standing"][]} standings the top, and the player's own
 * @property {Schemas["Standing"]} [own]
 * @property {number} players
 */

/** A race's players all fit in its table. */
export const RACE_SEATS = 50;
/** The stream tells only of the top, so a player who is below it asks for their own row this often. */
const OWN_ROW_SECONDS = 5;

/**
 * Follows a round until the signal is aborted, or throws if the server refuses.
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
  const limit = contest.maxPlayers ? RACE_SEATS : 10;
  const live = server.watchContest(id, { limit });
  /** @type {Schemas["Standings"] | undefined} */
  let page;
  /** @type {{wake: () => void, error?: Refused}} */
  const news = { wake: () => {} };
  live.on("standings", (latest) => {
    if (latest.round.number === (number ?? latest.round.number)) page = latest;
    // An earlier round is not in the stream, and is read again until it is final.
    else if (page?.round.final) return;
    else page = undefined;
    news.wake();
  });
  live.on("round", (round) => {
    if (round.number === number) page = undefined;
    news.wake();
  });
  live.on("connection", showTableConnection);
  live.on("error", (error) => Object.assign(news, { error }).wake());
  try {
    /** @type {Schemas["Standings"] | undefined} */
    let shown;
    for (let second = 0; !signal.aborted; second++) {
      if (news.error) throw news.error;
      const present =
        page ??
        (await server.request(
          "get",
          "/v1/contests/{id}/standings",
          { path: { id }, query: { round: number, limit } },
          options,
        ));
      page ??= present;
      const { round, items, nextCursor } = present;
      const isBelow =
        nextCursor && !items.some((item) => item.playerId === playerId);
      if (
        present !== shown ||
        (isBelow &&
          !round.final &&
          !document.hidden &&
          second % OWN_ROW_SECONDS === 0)
      ) {
        shown = present;
        const input = {
          path: { id, playerId },
          query: { round: round.number },
        };
        const below = isBelow
          ? await server
              .request(
                "get",
                "/v1/contests/{id}/standings/{playerId}",
                input,
                options,
              )
              .catch(ifNone)
          : [];
        const standings = items.concat(below);
        // The round's own count includes players who have been erased.
        const players = nextCursor ? round.players : items.length;
        const situation = {
          contest,
          round,
          standings,
          players,
          own: standings.find((item) => item.playerId === playerId),
        };
        show(situation);
        onChange(situation);
      }
      if (!signal.aborted) tell("time-left", timeLeft(round));
      if (page === shown)
        await Promise.race([
          pause(1000),
          new Promise((wake) => Object.assign(news, { wake })),
        ]);
    }
  } finally {
    live.close();
  }
}

/** @param {unknown} error */
function ifNone(error) {
  if (error instanceof Refused) return [];
  throw error;
}

/** @param {Situation} situation */
function show({ contest, round, standings, own, players }) {
  const watchable = !round.seedHash || round.seed !== null;
  /** @param {Schemas["Standing"]} standing */
  const result = ({ won, moveCount, score }) =>
    won && contest.rankBy === "moves"
      ? `in ${count(moveCount, "move")}`
      : score;
  const tied = standings.some(
    (each, index) =>
      index && each.moveCount && result(each) === result(standings[index - 1]),
  );
  const notes = [
    `${count(players, "player")}.`,
    tied ? "Of equal results, the earlier ranks higher." : [],
    watchable
      ? "Choose a name to see its replay."
      : "Replays open after the close.",
  ];
  const rows = standings.map((standing) => ({
    rank: standing.rank,
    player: nameOf(standing, standings),
    score: standing.score,
    own: standing === own,
    link: watchable ? watchLink(standing.watchId) : undefined,
    remark: standing.playing
      ? "playing"
      : result(standing) === standing.score
        ? ""
        : String(result(standing)),
  }));
  showTable(
    "Standings",
    rows,
    rows.length ? notes.flat().join(" ") : "Nobody has played yet.",
  );
}

/**
 * Two players with one name are told apart by the start of their IDs.
 * @param {Schemas["Standing"]} standing
 * @param {Schemas["Standing"][]} standings
 */
export const nameOf = ({ player, playerId }, standings) =>
  standings.some(
    (other) => other.player === player && other.playerId !== playerId,
  )
    ? `${player} #${playerId.slice(2, 6)}`
    : player;
