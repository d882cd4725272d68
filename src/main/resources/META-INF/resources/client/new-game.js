import { call, randomId } from "./api.js";
import { byId, tell } from "./dom.js";
import { field, onSubmit } from "./forms.js";
import { load, myKey, save } from "./saved.js";
import { isCasual } from "./session.js";

/** @import {Game, Schemas} from "./api.js" */

const dialog = byId("setup", HTMLDialogElement);
const form = byId("setup-form", HTMLFormElement);
const ranked = byId("ranked", HTMLInputElement);

/**
 * @param {Schemas["NewGame"]} wanted
 * @returns a request that makes one game, however often it is sent
 */
export function creation(wanted) {
  const input = { key: myKey(), body: { requestId: randomId(), ...wanted } };
  return () => call("post", "/v1/games", input);
}

/** @param {Game} [present] */
export function askForNewGame(present) {
  const counts = present && !isCasual(present) && present.status === "playing";
  const fate = present?.ranked
    ? "ranked game is still in play, and gets on the leaderboard only once it is finished"
    : "contest game is still in play, and its time runs on";
  tell("unfinished", counts ? `Your ${fate}. It will wait in My games.` : "");
  field(form, "ranked.player").value ||= load("player") ?? "";
  dialog.showModal();
}

/** @param {(game: Game) => void} open */
export function onNewGame(open) {
  onSubmit(form, async ({ send, cancelled }) => {
    const game = await send(creation(requestedGame()));
    if (cancelled.aborted)
      return send(() =>
        call("delete", "/v1/games/{id}", { path: { id: String(game.id) } }),
      );
    if (game.ranked) save("player", game.ranked.player);
    dialog.close();
    open(game);
  });
  byId("setup-cancel").addEventListener("click", () => dialog.close());
  ranked.addEventListener("change", showFieldsOfMode);
  showFieldsOfMode();
}

function showFieldsOfMode() {
  byId("ranked-fields", HTMLFieldSetElement).disabled = !ranked.checked;
  byId("casual-fields", HTMLFieldSetElement).disabled = ranked.checked;
  for (const option of form.querySelectorAll("option")) {
    option.disabled = ranked.checked && "casual" in option.dataset;
    if (option.disabled && option.selected) field(form, "size").value = "4";
  }
}

/** @returns {Schemas["NewGame"]} */
function requestedGame() {
  const side = Number(field(form, "size").value);
  const size = { rows: side, columns: side };
  if (ranked.checked)
    return {
      rules: size,
      ranked: { player: field(form, "ranked.player").value },
    };
  const merge = /** @type {Schemas["Merge"]} */ (field(form, "merge").value);
  return { rules: { ...size, merge }, seed: field(form, "seed").value || null };
}
