import { call, persist } from "./api.js";
import { watchLink } from "./links.js";
import { showTable, showTableConnection } from "./table.js";

/** @import {Game} from "./api.js" */

/**
 * Shows the best games of this one's size, and this one among or below them once it has an entry.
 * @param {Game} game
 * @param {AbortSignal} signal
 * @returns {Promise<number | undefined>} the game's rank
 */
export async function showLeaderboard(
  { rules: { rows, columns }, ranked, status, moveCount, watchId },
  signal,
) {
  const name = ranked?.leaderboard ?? "global";
  const title = `Leaderboard, ${rows} × ${columns}`;
  showTable(title, [], "Loading…");
  const top = () =>
    call("get", "/v1/leaderboards/{name}", {
      path: { name },
      query: { rows, columns, limit: 10 },
    });
  const entry = () =>
    call("get", "/v1/leaderboards/{name}/entries/{watchId}", {
      path: { name, watchId },
    });
  const entered = ranked && status !== "playing" && moveCount > 0;
  const [{ items }, own] = await Promise.all([
    persist(top, showTableConnection, signal),
    // The operator may have removed it.
    entered
      ? persist(entry, showTableConnection, signal).catch(() => undefined)
      : undefined,
  ]);
  if (own && !items.some((item) => item.watchId === watchId)) items.push(own);
  showTable(
    title,
    items.map((item) => ({
      ...item,
      own: item.watchId === watchId,
      link: watchLink(item.watchId),
    })),
    items.length
      ? ""
      : "No ranked game of this size has finished. Ranked boards go up to 5 × 5.",
  );
  return own?.rank;
}
