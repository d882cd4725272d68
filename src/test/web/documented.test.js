// What the docs promise a newcomer, done as they would do it.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { inProfile, press } from "./browser.js";
import { browser } from "./scenario.js";
import { get, origin, until } from "./server.js";

test("the page in docs/frontend.md works from another origin", async (t) => {
  const html = readFileSync("docs/frontend.md", "utf8")
    .match(/```html\n(.*?)```/s)[1]
    .replace("http://localhost:8080", origin);
  const site = createServer((_, response) =>
    response.setHeader("Content-Type", "text/html").end(html),
  );
  await once(site.listen(0, "127.0.0.1"), "listening");
  t.after(() => site.close());

  await inProfile(browser, {}, async (page) => {
    const created = page.waitForResponse(`${origin}/v1/games`);
    await page.goto(`http://127.0.0.1:${site.address().port}`);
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
  });
});

async function tryOut(page, operationId) {
  const block = page.locator(`.opblock[id$="-${operationId}"]`);
  await block.locator(".opblock-summary-control").click();
  await block.getByRole("button", { name: "Try it out" }).click();
  return block;
}

const execute = (block) =>
  block.getByRole("button", { name: "Execute" }).click();
const statusOf = (block) =>
  block.locator(".live-responses-table tbody .response-col_status").innerText();

test("every operation works in Swagger UI as it stands", () =>
  inProfile(browser, {}, async (page) => {
    await page.goto(origin);
    await page.getByRole("link", { name: "Build your own frontend" }).click();
    const { paths } = await (
      await fetch(`${origin}/q/openapi?format=json`)
    ).json();

    for (const { operationId } of Object.values(paths).flatMap(Object.values)) {
      const block = await tryOut(page, operationId);
      await execute(block);
      assert.match(await statusOf(block), /^20\d$/, operationId);
      await block.locator(".opblock-summary-control").click();
    }
  }));

test("a game is played to its end in Swagger UI", () =>
  inProfile(browser, {}, async (page) => {
    await page.goto(`${origin}/q/swagger-ui/`);
    const create = await tryOut(page, "createGame");
    await create
      .locator("textarea")
      .fill('{"seed": "tiny", "rules": {"rows": 2, "columns": 2}}');
    await execute(create);
    assert.equal(await statusOf(create), "201");
    const move = await tryOut(page, "move");

    for (const [index, direction] of [
      "up",
      "right",
      "left",
      "down",
      "down",
      "left",
      "left",
    ].entries()) {
      await move
        .locator('[data-param-name="direction"] select')
        .selectOption(direction);
      await execute(move);
      await move
        .locator(".live-responses-table")
        .getByText(`"moveCount": ${index + 1},`)
        .waitFor();
    }

    assert.match(
      await move.locator(".live-responses-table").innerText(),
      /"status": "over"/,
    );
  }));
