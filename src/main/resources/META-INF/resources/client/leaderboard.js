import { call } from "./api.js";
import { byId, make, watchLink } from "./dom.js";

/** @import {Game, Schemas} from "./api.js" */

/**
 * Shows the best games of this one's size, and this one among or below them once it has an entry.
 * @param {Game} game
 * @returns {Promise<number | undefined>} the game's rank
 */
export async function showLeaderboard({
  rules: { rows, columns },
  ranked,
  status,
  moveCount,
  watchId,
}) {
  const name = ranked?.leaderboard ?? "global";
  const entered = ranked && status !== "playing" && moveCount > 0;
  const [{ items }, own] = await Promise.all([
    call("get", "/v1/leaderboards/{name}", {
      path: { name },
      query: { rows, columns, limit: 10 },
    }),
    entered
      ? call("get", "/v1/leaderboards/{name}/entries/{watchId}", {
          path: { name, watchId },
        })
      : undefined,
  ]);
  if (own && !items.some((entry) => entry.watchId === watchId)) items.push(own);
  byId("table-title").textContent = `Leaderboard, ${rows} × ${columns}`;
  byId("entries").replaceChildren(
    ...items.map((entry) => row(entry, entry.watchId === watchId)),
  );
  byId("no-entries").hidden = items.length > 0;
  return own?.rank;
}

/**
 * @param {Schemas["LeaderboardEntry"]} entry
 * @param {boolean} own
 */
function row(entry, own) {
  return make(
    "li",
    { ariaCurrent: own ? "true" : null },
    make("span", {}, `${entry.rank}`),
    make(
      "a",
      { href: watchLink(entry.watchId) },
      make("bdi", {}, entry.player),
    ),
    make("span", {}, entry.score.toLocaleString()),
  );
}
