// What the docs promise a newcomer, done as they would do it.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { FAILED_REQUESTS, press } from "./browser.js";
import { scenario } from "./scenario.js";
import { freePort, get, origin, post, until } from "./server.js";

const block = (page, language) =>
  readFileSync(page, "utf8").match(
    RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "s"),
  )[1];

/** Opens the manual's page from an origin of its own. */
async function openFrontend(page, server) {
  const html = block("docs/frontend.md", "html").replace(
    "http://localhost:8080",
    server,
  );
  const site = createServer((_, response) =>
    response.setHeader("Content-Type", "text/html").end(html),
  );
  await once(site.listen(0, "127.0.0.1"), "listening");
  await page.goto(`http://127.0.0.1:${site.address().port}`);
  site.close().closeAllConnections();
}

scenario(
  "the page in docs/frontend.md plays a game, and keeps its final score",
  FAILED_REQUESTS,
  async (page) => {
    const created = page.waitForResponse(`${origin}/v1/games`);
    await openFrontend(page, origin);
    const { id } = await (await created).json();
    await page.getByText("Score 0, playing").waitFor();

    await press(page, "LDRULDRU");

    await until(async () => {
      const game = await get(`games/${id}`);
      assert.ok(game.moveCount >= 4);
      assert.deepEqual(
        (await page.locator("td").allTextContents()).map(Number),
        game.grid.flat(),
      );
    });
    const { score } = await post(`games/${id}/resign`);
    await press(page, "LL");
    await page.getByRole("alert").getByText("Start another").waitFor();
    await page.getByText(`Score ${score},`).waitFor();
  },
);

scenario(
  "that page says when the server is down",
  FAILED_REQUESTS,
  async (page) => {
    await openFrontend(page, `http://127.0.0.1:${await freePort()}`);

    await page.getByText("does not answer").waitFor();
  },
);

test("the conversions in docs/rules.md give the board that was meant", async () => {
  const tile = (x, y, value) => ({ position: { x, y }, value });
  const none = [null, null, null, null];
  const grids = runInNewContext(
    `${block("docs/rules.md", "js")}; [fromList(list), fromHex(hex), fromSaved(saved)]`,
    {
      list: [0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1024, 0, 0, 0],
      hex: "010000000000a000",
      saved: {
        grid: {
          size: 4,
          cells: [
            [null, null, null, tile(0, 3, 1024)],
            [tile(1, 0, 2), null, null, null],
            none,
            none,
          ],
        },
      },
    },
  );

  for (const grid of grids)
    assert.deepEqual((await post("games", { grid })).grid, [
      [0, 2, 0, 0],
      [0, 0, 0, 0],
      [0, 0, 0, 0],
      [1024, 0, 0, 0],
    ]);
});
