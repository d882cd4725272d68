// The leaderboard or the race beside a game.
import { byId, isolated, oneAtATime, tell } from "./dom.js";
import { onSubmit } from "./forms.js";
import { showLeaderboard } from "./leaderboard.js";
import { contestLink, watchLink } from "./links.js";
import { invite, outcomeOf, rematch, shareResult, titleOf } from "./results.js";
import { share } from "./share.js";
import { followStandings, nameOf } from "./standings.js";
import { showTable } from "./table.js";

/** @import {GameState} from "../sdk/twenty48.js" */
/** @import {Situation} from "./standings.js" */

const nextRanking = oneAtATime();

/** @type {Situation | undefined} */
let situation;

export function stopRanking() {
  situation = undefined;
  for (const id of ["end-rank", "end-round", "time-left"]) tell(id, "");
  for (const id of ["race", "rematch", "next-round"]) byId(id).hidden = true;
  return nextRanking();
}

/** @param {GameState} game */
export async function showRanking(game) {
  const signal = stopRanking();
  if (!game.contest) return showRank(await showLeaderboard(game, signal));
  await followStandings(
    game.contest.id,
    game.contest.round,
    signal,
    showRace,
  ).catch(
    () =>
      signal.aborted ||
      showTable("Standings", [], "This contest has been deleted."),
  );
}

/** @param {GameState} game */
export function shareGame(game) {
  if (situation) shareResult(situation, game);
  else if (game.contest) invite(game.contest.id);
  else
    share(
      "Share this game",
      "Anyone with this link can watch and replay it, but not play it.",
      watchLink(game.watchId),
    );
}

/** @param {number | null} [rank] */
const showRank = (rank) =>
  tell("end-rank", rank ? `Your rank is ${rank.toLocaleString()}.` : "");

/** @param {Situation} latest */
function showRace(latest) {
  situation = latest;
  const { contest, round, standings, own } = latest;
  const closed = round.status === "closed";
  const rival = standings.find((standing) => standing !== own);
  byId("race").hidden = false;
  tell("race-title", isolated(titleOf(latest)));
  tell(
    "rival",
    ...(rival
      ? [
          isolated(nameOf(rival, standings)),
          `: ${rival.score.toLocaleString()}`,
        ]
      : ["No rival yet"]),
  );
  byId("invite").hidden = closed;
  showRank(own?.rank);
  const counts =
    closed && contest.repeat
      ? ["Your score counts for ", isolated(titleOf(latest)), ". "]
      : [];
  tell("end-round", ...counts, ...outcomeOf(latest));
  byId("rematch").hidden = !closed || contest.repeat;
  Object.assign(byId("next-round"), {
    hidden: !closed || !contest.repeat || round.number === contest.lastRound,
    href: contestLink(contest.id),
    textContent:
      contest.id === "daily" ? "Play today's daily" : "Play the new round",
  });
}

byId("invite").addEventListener(
  "click",
  () => situation && invite(situation.contest.id),
);
onSubmit(
  byId("rematch", HTMLFormElement),
  async ({ options }) => situation && rematch(situation, options),
);
