// Keeps the keys and games of several servers apart in one storage, so that none of them is sent another's key.
// The first server that is used has the plain names, and with them any key that was saved before servers were told apart.
import { recentGames } from "./memo.js";
import { Refused } from "./refused.js";

/** @import {Connection, Options} from "./connection.js" */
/** @import {Saved} from "./saved.js" */

/** The URLs that have the plain names. */
export const FIRST_URLS = "servers";

/**
 * Gives the storage the names of this connection's server.
 * @param {Saved} saved
 * @param {Connection} connection
 * @returns {(options?: Options) => Promise<void>} to await before a key is used. A URL that is new here may be the first
 *   server's other address, or one that shared its key. Then it knows one of the saved games, and gets the plain names too.
 */
export function chooseNames(saved, connection) {
  const { url } = connection;
  const urls = saved.get(FIRST_URLS) ?? url;
  saved.set(FIRST_URLS, urls);
  if (urls.split(" ").includes(url)) return async () => {};
  const games = recentGames(saved);
  saved.switchTo(url);
  return async (options) => {
    while (games.length && !saved.get("key") && !saved.get("apart")) {
      const [{ watchId, seedHash }] = games;
      const found = await connection
        .request("get", "/v1/games/{id}", { path: { id: watchId } }, options)
        .catch((error) => {
          if (!(error instanceof Refused && [404, 409].includes(error.status)))
            throw error;
        });
      if (games[0]?.watchId === watchId) games.shift();
      if (found?.seedHash !== seedHash) {
        if (!games.length) saved.set("apart", "true");
        continue;
      }
      games.length = 0;
      saved.switchTo();
      saved.set(FIRST_URLS, `${saved.get(FIRST_URLS)} ${url}`);
    }
  };
}
