// Carrying this browser's key to another, and erasing all that it owns.
import { call } from "./api.js";
import { byId } from "./dom.js";
import { onSubmit } from "./forms.js";
import { forget, load, myKey, namesFrom, save } from "./saved.js";
import { share } from "./share.js";

const MORE_TO_ERASE = 202;

/** @param {() => void} listener */
export function onKeyChanged(listener) {
  byId("show-key").addEventListener("click", () =>
    share(
      "Your key",
      "Enter it under My games on your other device. Whoever has it can play and erase your games.",
      myKey(),
    ),
  );
  onSubmit(
    byId("use-key", HTMLFormElement),
    async (submission) => (await useOtherKey(submission)) && listener(),
  );
  onSubmit(
    byId("erase", HTMLFormElement),
    async (submission) => (await erase(submission)) && listener(),
  );
}

/** @param {import("./forms.js").Submission} submission */
async function useOtherKey({ send, say }) {
  const input = byId("other-key", HTMLInputElement);
  const key = input.value.replace(/[\s\p{Cf}]/gu, "");
  if (!/^[!-~]{32,256}$/.test(key))
    return say("That is not a key. Check that it was copied whole.");
  /** @param {string} key */
  const gamesOf = async (key) =>
    (await send(() => call("get", "/v1/me/games", { key }))).items;
  const [theirs, mine] = await Promise.all([gamesOf(key), gamesOf(myKey())]);
  if (!theirs.length)
    return say("That key has no games. Check that it was copied whole.");
  const leavesGames =
    key !== myKey() && mine.some((game) => game.moveCount > 0);
  if (
    leavesGames &&
    !confirm(
      "The games listed here stay with the present key, so copy that first. Change keys now?",
    )
  )
    return false;
  save("key", key);
  save("game", String(theirs[0].id));
  input.value = "";
  return true;
}

/** @param {import("./forms.js").Submission} submission */
async function erase({ send }) {
  if (
    !confirm(
      "Erase all of your games, scores and races, on every device? This cannot be undone.",
    )
  )
    return false;
  const key = myKey();
  const ids = [load("keyless") ?? []].flat();
  if (ids.length)
    await send(() => call("post", "/v1/batch/delete", { body: { ids } }));
  while (
    (await send(() => call("delete", "/v1/me", { key }))) === MORE_TO_ERASE
  );
  namesFrom("").forEach(forget);
  return true;
}
