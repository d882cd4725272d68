import { Refused } from "../sdk/twenty48.js";
import { chooseGame } from "./current-game.js";
import { byId, isolated, leaveFor, tell } from "./dom.js";
import { field, onSubmit } from "./forms.js";
import { contestLink, linked } from "./links.js";
import { showPastResults } from "./past-results.js";
import { invite, outcomeOf, rematch, shareResult, titleOf } from "./results.js";
import { saved, server } from "./server.js";
import { followStandings } from "./standings.js";
import { tally, variant } from "./words.js";

/** @import {Situation} from "./standings.js" */

const id = new URLSearchParams(location.search).has("id")
  ? (linked("id", /c_[0-9a-f]{32}|daily/) ?? "")
  : "daily";
const form = byId("join", HTMLFormElement);

/** @type {Situation | undefined} */
let situation;

/** @param {Situation} latest */
function render(latest) {
  const { contest, round, own } = latest;
  const closed = round.status === "closed";
  if (contest.repeat && round.number !== situation?.round.number)
    showPastResults(contest);
  if (closed && !form.hidden && !own)
    tell("too-late", "It closed before you could join.");
  situation = latest;
  const when = new Date(String(round.closesAt)).toLocaleString([], {
    dateStyle: "medium",
    timeStyle: "short",
  });
  tell(
    "outcome",
    ...(closed ? [`It ended on ${when}. `, ...outcomeOf(latest)] : []),
  );
  byId("terms").hidden = closed;
  byId("rematch").hidden = !closed || contest.repeat;
  byId("latest-round").hidden =
    !closed || !contest.repeat || round.number === contest.lastRound;
  byId("latest-round", HTMLAnchorElement).href = contestLink(id);
  document.title = `${titleOf(latest)} · Twenty48`;
  tell(
    "title",
    isolated(contest.title),
    contest.repeat ? ` #${round.number}` : "",
  );
  byId("terms").textContent = [
    contest.seeds === "shared"
      ? "Everybody gets the same tiles, and one attempt."
      : "Your best game counts.",
    contest.rankBy === "moves"
      ? `Make ${contest.rules.target} in the fewest moves.`
      : "",
    "There is no undo.",
    `${variant(contest.rules)}.`,
  ].join(" ");
  tell(
    "result",
    own ? `You ${own.playing ? "have" : "made"} ${tally(own)}.` : "",
  );
  form.hidden =
    round.status !== "open" ||
    (contest.attempts === 1 && own?.playing === false);
  byId("play").textContent = own?.playing ? "Resume" : "Play";
  byId("newcomer").hidden = Boolean(own);
  if (own) field(form, "player").value = own.player;
  byId("needs-code", HTMLFieldSetElement).disabled =
    !contest.needsCode || Boolean(own?.playing);
  byId("invite").hidden = round.status === "closed";
  byId("share-result").hidden = !own;
  Object.assign(byId("round-before"), {
    hidden: round.number === 1,
    href: contestLink(id, round.number - 1),
  });
}

/** @param {string} reason */
function showNothing(reason) {
  tell("gone", reason);
  for (const part of ["contest", "ranking"]) byId(part).hidden = true;
}

if (id === "daily") byId("daily").ariaCurrent = "page";
field(form, "player").value = saved.get("player") ?? "";
onSubmit(form, async ({ options }) => {
  const body = {
    player: field(form, "player").value,
    code: field(form, "code").value || null,
  };
  const game = await server.join(id, body, options);
  saved.set("player", body.player);
  chooseGame(game.id);
  // Safari clears a site's storage, and so the key, after a week without a visit. Firefox would interrupt to ask.
  if (!navigator.userAgent.includes("Firefox")) navigator.storage?.persist?.();
  await leaveFor("./");
});
byId("invite").addEventListener("click", () => invite(id));
onSubmit(
  byId("rematch", HTMLFormElement),
  async ({ options }) => situation && rematch(situation, options),
);
byId("share-result").addEventListener(
  "click",
  () => situation?.own && shareResult(situation, situation.own),
);

try {
  if (id)
    await followStandings(
      id,
      Number(linked("round", /\d+/)) || undefined,
      new AbortController().signal,
      render,
    );
  else showNothing("This link is incomplete. Ask for it again.");
} catch (error) {
  if (!(error instanceof Refused)) throw error;
  showNothing(
    error.code === "contest-not-found"
      ? "There is no contest at this link. It may have been deleted."
      : "This contest has had no such round.",
  );
}
