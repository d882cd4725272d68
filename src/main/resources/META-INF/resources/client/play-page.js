import { call, persist } from "./api.js";
import { onKeys, onSwipes } from "./controls.js";
import { onNewGame, share } from "./dialogs.js";
import { byId, showConnection, tell } from "./dom.js";
import { showHint, stopAutoPlay, toggleAutoPlay } from "./hints.js";
import { render } from "./play-view.js";
import { load, onSavedInAnotherTab, save } from "./saved.js";
import { Session } from "./session.js";

/** @import {Game, Schemas} from "./api.js" */

/** @type {Session | undefined} */
let session;

/** @param {Game} game a game that was asked for by its play ID */
function open(game) {
  const id = String(game.id);
  save("game", id);
  stopAutoPlay();
  session?.close();
  session = new Session(id, game, {
    change: render,
    connection: showConnection,
    gone: resume,
    refusal: (message) => tell("error", message),
  });
  render(game);
}

/** @param {Schemas["NewGame"]} body */
async function start(body) {
  open(await call("post", "/v1/games", { body }));
}

/** Opens the saved game, or a new one if there is none or the server no longer has it. */
function resume() {
  return persist(async () => {
    const id = load("game");
    const game =
      id &&
      (await call("post", "/v1/batch/read", { body: { ids: [id] } })).items[0]
        .game;
    return game ? open(game) : start({});
  }, showConnection);
}

function playAgain() {
  const { rules, ranked } = session?.game ?? {};
  start({ rules, ranked }).catch(() =>
    tell("error", "The server did not answer. Try again."),
  );
}

/** @param {import("./session.js").Command | "hint"} command */
function act(command) {
  stopAutoPlay();
  if (command !== "hint") session?.send(command);
  else if (session && !session.game.ranked) showHint(session);
}

// A held key repeats only as fast as the server answers, so that letting go stops the tiles.
onKeys(
  (command, held) =>
    (held && (session?.busy || command === "hint")) || act(command),
);
onSwipes(byId("stage"), act);
onNewGame(start);
onSavedInAnotherTab("game", resume);
byId("undo").addEventListener("click", () => act("undo"));
byId("hint").addEventListener("click", () => act("hint"));
byId("auto").addEventListener(
  "click",
  () => session && toggleAutoPlay(session),
);
byId("resign").addEventListener(
  "click",
  () =>
    confirm("End this game and enter its score?") && session?.send("resign"),
);
byId("again").addEventListener("click", playAgain);
byId("share").addEventListener(
  "click",
  () => session && share(session.game.watchId),
);

await resume();
