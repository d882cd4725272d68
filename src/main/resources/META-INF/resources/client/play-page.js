import { call, persist } from "./api.js";
import { onKeys, onSwipes } from "./controls.js";
import { byId, showConnection, tell } from "./dom.js";
import { showHint, stopHints, toggleAutoPlay } from "./hints.js";
import { askForNewGame, creation, onNewGame } from "./new-game.js";
import { render, renderGone, shareGame } from "./play-view.js";
import { load, onSavedInAnotherTab, save } from "./saved.js";
import { isCasual, Session } from "./session.js";

/** @import {Game, Schemas} from "./api.js" */

/** @type {Session | undefined} */
let session;

/** @param {Game} game a game that was asked for by its play ID */
function open(game) {
  close();
  save("game", String(game.id));
  session = new Session(game, {
    change: render,
    connection: showConnection,
    refusal,
  });
  render(game);
  session.flush();
}

function close() {
  stopHints();
  session?.close();
  session = undefined;
}

/** @param {Schemas["Problem"] | null} [problem] */
function refusal(problem) {
  if (problem && problem.code !== "game-not-found")
    return tell("error", `${problem.title}.`);
  close();
  renderGone();
}

/** Opens the saved game, or on a first visit, a new one. */
async function resume() {
  const id = load("game");
  const { game, problem } = id
    ? (
        await persist(
          () => call("post", "/v1/batch/read", { body: { ids: [id] } }),
          showConnection,
        )
      ).items[0]
    : {
        game: await persist(creation({ requestId: "first" }), showConnection),
        problem: null,
      };
  const startedAnother = session && load("game") !== id;
  if (startedAnother) return;
  if (game) open(game);
  else refusal(problem);
}

async function playAgain() {
  const again = byId("again", HTMLButtonElement);
  const before = session;
  const { rules, ranked } = session?.game ?? {};
  again.disabled = true;
  try {
    const game = await persist(creation({ rules, ranked }), showConnection);
    if (session === before) open(game);
  } catch {
    // A name that an earlier release took may be refused now.
    askForNewGame();
  }
  again.disabled = false;
}

function finish() {
  if (!session) return;
  const { moveCount, contest } = session.game;
  let outcome = moveCount
    ? "Its score goes on the leaderboard."
    : "Without a move, it gets no place on the leaderboard.";
  if (contest) outcome = "Its score stands, and it cannot be played on.";
  if (confirm(`End this game? ${outcome}`)) session.send("resign");
}

/** @param {import("./outbox.js").Command | "hint"} command */
function act(command) {
  stopHints();
  if (command !== "hint") session?.send(command);
  else if (session && isCasual(session.game)) showHint(session);
}

// A held key repeats only as fast as the server answers, so that letting go stops the tiles.
onKeys(
  (command, held) =>
    (held && (session?.busy || command === "hint")) || act(command),
);
onSwipes(byId("stage"), act);
onNewGame(open);
onSavedInAnotherTab("game", resume);
addEventListener("pageshow", (event) => event.persisted && resume());
byId("undo").addEventListener("click", () => act("undo"));
byId("hint").addEventListener("click", () => act("hint"));
byId("auto").addEventListener(
  "click",
  () => session && toggleAutoPlay(session),
);
byId("resign").addEventListener("click", finish);
byId("again").addEventListener("click", playAgain);
byId("new").addEventListener("click", () => {
  stopHints();
  askForNewGame(session?.game);
});
for (const id of ["share", "share-result"]) {
  byId(id).addEventListener("click", () => {
    stopHints();
    shareGame();
  });
}

await resume();
