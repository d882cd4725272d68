import { Refused } from "./api.js";
import { byId, tell, watchLink } from "./dom.js";

/** @import {Schemas} from "./api.js" */

const setup = byId("setup", HTMLDialogElement);
const form = byId("setup-form", HTMLFormElement);
const ranked = byId("ranked", HTMLInputElement);
const link = byId("link", HTMLInputElement);

/** @param {(request: Schemas["NewGame"]) => Promise<void>} start */
export function onNewGame(start) {
  byId("new").addEventListener("click", () => {
    tell("setup-error", "");
    setup.showModal();
  });
  byId("setup-cancel").addEventListener("click", () => setup.close());
  ranked.addEventListener("change", showFieldsOfMode);
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    try {
      await start(requestedGame());
      setup.close();
    } catch (error) {
      tell(
        "setup-error",
        error instanceof Refused
          ? error.message
          : "The server did not answer. Try again.",
      );
    }
  });
  showFieldsOfMode();
}

function showFieldsOfMode() {
  byId("ranked-fields", HTMLFieldSetElement).disabled = !ranked.checked;
  byId("casual-fields", HTMLFieldSetElement).disabled = ranked.checked;
  for (const option of form.querySelectorAll("option")) {
    option.disabled = ranked.checked && "casual" in option.dataset;
    if (option.disabled) option.selected = false;
  }
}

/** @returns {Schemas["NewGame"]} */
function requestedGame() {
  const fields = new FormData(form);
  const size = {
    rows: Number(fields.get("size")),
    columns: Number(fields.get("size")),
  };
  if (ranked.checked)
    return { rules: size, ranked: { player: String(fields.get("player")) } };
  const merge = /** @type {Schemas["Merge"]} */ (fields.get("merge"));
  return {
    rules: { ...size, merge },
    seed: String(fields.get("seed")) || null,
  };
}

/** @param {string} watchId */
export function share(watchId) {
  link.value = watchLink(watchId);
  byId("copy").textContent = "Copy";
  byId("sharing", HTMLDialogElement).showModal();
  link.select();
}

byId("copy").addEventListener("click", async () => {
  link.select();
  try {
    await navigator.clipboard.writeText(link.value);
    byId("copy").textContent = "Copied";
  } catch {
    // Pages served without TLS have no clipboard.
    byId("copy").textContent = "Copy the selected text";
  }
});
