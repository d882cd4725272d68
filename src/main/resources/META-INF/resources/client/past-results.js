// A player's earlier rounds of a repeating contest, and their streak.
import { byId, make, tell } from "./dom.js";
import { contestLink } from "./links.js";
import { server } from "./server.js";
import { count } from "./words.js";

const SHOWN = 7;

/** @param {import("../sdk/twenty48.js").Schemas["Contest"]} contest */
export async function showPastResults({ id, round: latest }) {
  const results = [];
  let streak = 0;
  for await (const result of server.myStandings({ contest: id })) {
    results.push(result);
    // A streak is alive while the latest round can still be played.
    const isUnbroken =
      results[0].round.number >= latest.number - 1 &&
      result.round.number === results[0].round.number - streak;
    if (isUnbroken) streak++;
    else if (results.length >= SHOWN) break;
  }
  byId("past").hidden = !results.length;
  tell(
    "streak",
    streak
      ? `Your streak is ${count(streak, id === "daily" ? "day" : "round")}.`
      : "",
  );
  byId("past-results").replaceChildren(
    ...results
      .slice(0, SHOWN)
      .map(({ round, standing }) =>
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
