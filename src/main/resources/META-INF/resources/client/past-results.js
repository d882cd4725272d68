// A player's earlier rounds of a repeating contest, and their streak.
import { byId, make, tell } from "./dom.js";
import { contestLink } from "./links.js";
import { server } from "./server.js";
import { count } from "./words.js";

const SHOWN = 7;

/** @param {import("../sdk/twenty48.js").Schemas["Contest"]} contest */
export async function showPastResults({ id }) {
  const [results, { streak }] = await Promise.all([
    server.myStandings({ contest: id, limit: SHOWN }).more(),
    server.progress(id),
  ]);
  byId("past").hidden = !results.length;
  tell(
    "streak",
    streak
      ? `Your streak is ${count(streak, id === "daily" ? "day" : "round")}.`
      : "",
  );
  byId("past-results").replaceChildren(
    ...results.map(({ round, standing }) =>
      make(
        "li",
        {},
        make(
          "a",
          { href: contestLink(id, round.number) },
          `#${round.number}: ${count(standing.score, "point")}`,
        ),
        standing.rank ? `Rank ${standing.rank}` : "",
      ),
    ),
  );
}
