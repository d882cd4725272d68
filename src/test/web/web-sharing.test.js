// What other people see of a game.
import assert from "node:assert/strict";
import {
  assertAccessible,
  assertShows,
  inProfile,
  openGame,
  press,
  savedId,
} from "./browser.js";
import { browser, button, ROOMY, scenario } from "./scenario.js";
import { get, origin, play, post, until } from "./server.js";

const MARKUP = '<img src=x onerror="alert(1)">';

scenario(
  "a ranked game gets its rank, and a name full of markup stays text",
  {},
  async (page) => {
    await openGame(page, {});
    await button(page, "New game").click();
    await page.getByLabel("Size").selectOption("2");
    await page.getByLabel("Ranked").check();
    await page.getByLabel("Your name").fill(MARKUP);
    await assertAccessible(page);
    await button(page, "Start").click();
    await page.getByText(`Ranked, as ${MARKUP}`).waitFor();

    await press(page, "LURD".repeat(30));

    await page.getByText("Your rank is 1.").waitFor();
    await assertAccessible(page);
    await page.getByRole("link", { name: MARKUP }).click();
    await page.getByText(`Game over, ranked: ${MARKUP}`).waitFor();
    assert.equal(await page.locator("img").count(), 0);
  },
);

scenario(
  "a share link shows the game live, replays it, and tells when it is gone",
  {},
  async (page) => {
    const { id, grid } = await openGame(page, ROOMY);
    await button(page, "Share").click();
    const link = await page.locator("#link").inputValue();
    await assertAccessible(page);

    await inProfile(browser, {}, async (watcher) => {
      await watcher.goto(link);
      await assertShows(watcher, grid);
      await assertShows(watcher, (await play(id, "L")).grid);
      const latest = await play(id, "DRUL".repeat(40));
      await assertShows(watcher, latest.grid);
      await assertAccessible(watcher);

      const { items } = await get(`games/${id}/moves?limit=1000`);
      for (const move of [0, 100, 101, latest.moveCount - 3]) {
        await watcher.getByRole("slider").fill(String(move));
        await assertShows(watcher, items[move - 1]?.grid ?? grid);
      }
      await button(watcher, "Replay").click();
      await assertShows(watcher, latest.grid);
      await assertShows(watcher, (await post(`games/${id}/undo?steps=5`)).grid);

      await fetch(`${origin}/v1/games/${id}`, { method: "DELETE" });
      await watcher.getByText("There is no game at this link").waitFor();
    });
    await until(async () => assert.notEqual(await savedId(page), id));
  },
);
