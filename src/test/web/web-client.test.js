// What the page shows its player.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import {
  assertAccessible,
  assertPlayed,
  assertShows,
  openGame,
  PHONE,
  press,
  savedId,
} from "./browser.js";
import { button, scenario } from "./scenario.js";
import { get, origin, until } from "./server.js";

for (const [reducedMotion, expected] of [
  ["no-preference", ["scale", "translate"]],
  ["reduce", []],
]) {
  scenario(
    `with motion set to ${reducedMotion}, a merge runs these transitions: [${expected}]`,
    { reducedMotion },
    async (page) => {
      const { id, grid } = await openGame(page, { seed: "hello" });
      await assertShows(page, grid);
      const seen = await page.evaluateHandle(() => {
        const names = new Set();
        addEventListener("transitionrun", (event) =>
          names.add(event.propertyName),
        );
        return names;
      });

      await press(page, "L");

      await assertPlayed(page, id, "L");
      assert.deepEqual(
        await seen.evaluate((names) => [...names].sort()),
        expected,
      );
    },
  );
}

scenario(
  "a reload resumes the game, and a second tab follows it and the next",
  {},
  async (page) => {
    await page.goto(origin);
    await page.locator(".tile").first().waitFor();
    const first = await savedId(page);
    await page.reload();
    await assertShows(page, (await get(`games/${first}`)).grid);
    const other = await page.context().newPage();
    await other.goto(origin);
    await other.locator(".tile").first().waitFor();

    await button(page, "New game").press("Enter");
    await page.getByLabel("Size").selectOption("5");
    await page.getByLabel("Merging").selectOption("once-per-line");
    await page.getByLabel("Seed").pressSequentially("wasd\n");
    await page.getByText("Seed wasd").waitFor();
    const id = await savedId(page);
    await press(page, "LD");
    await assertPlayed(other, id, "LD");
    await button(other, "Undo").click();

    await assertPlayed(page, id, "L");
    assert.deepEqual((await get(`games/${id}`)).rules, {
      ...(await get(`games/${first}`)).rules,
      rows: 5,
      columns: 5,
      merge: "once-per-line",
    });
  },
);

scenario(
  "a hint is shown, and auto-play goes on until the player takes over",
  {},
  async (page) => {
    const { id } = await openGame(page, { seed: "hello" });
    const { direction } = await get(`games/${id}/hint`);

    await button(page, "Hint").click();
    await page.getByText(`Try ${direction}.`).waitFor();
    assert.ok(await page.locator("#advice").isVisible());
    await button(page, "Auto").click();
    await until(async () =>
      assert.ok((await get(`games/${id}`)).moveCount >= 10),
    );
    await page.keyboard.press("u");
    await until(async () =>
      assert.equal((await get(`games/${id}`)).undoCount, 1),
    );

    const { moves } = await get(`games/${id}/replay`);
    assert.equal(moves[0], direction[0].toUpperCase());
    await sleep(500);
    await assertPlayed(page, id, moves);
    assert.equal(
      await button(page, "Auto").getAttribute("aria-pressed"),
      "false",
    );
  },
);

scenario("a win is announced once, and play goes on", {}, async (page) => {
  const { id } = await openGame(page, {
    seed: "win",
    grid: [
      [1024, 1024, 0],
      [0, 0, 0],
      [0, 0, 0],
    ],
  });

  await press(page, "L");
  await page.getByText("You win!").waitFor();
  await assertAccessible(page);
  await button(page, "Keep going").click();
  await press(page, "D");
  await assertPlayed(page, id, "LD");
  assert.ok(await page.locator("#win").isHidden());

  await page.reload();
  await assertPlayed(page, id, "LD");
  assert.ok(await page.locator("#win").isHidden());
});

scenario(
  "the end is shown, can be undone, and leaves a best score",
  {},
  async (page) => {
    const { id } = await openGame(page, {
      seed: "tiny",
      rules: { rows: 2, columns: 2 },
    });

    await press(page, "URLDDLL" + "URDL");
    await page.getByText("24 points in 7 moves.").waitFor();
    await page.keyboard.press("u");
    await assertPlayed(page, id, "URLDDL");
    assert.ok(await page.locator("#end").isHidden());
    await press(page, "L");
    await button(page, "Play again").click();

    await page.locator("#end").waitFor({ state: "hidden" });
    assert.deepEqual(await page.locator(".scores dd").allInnerTexts(), [
      "0",
      "24",
    ]);
  },
);

for (const colorScheme of ["light", "dark"]) {
  scenario(
    `a phone in ${colorScheme} mode is accessible, and a screen reader gets the board`,
    { ...PHONE, colorScheme },
    async (page) => {
      await openGame(page, { seed: "hello" });
      await press(page, "L");

      await page
        .getByText("Moved left. New 4 in row 1, column 1. Score 4.")
        .waitFor();
      assert.deepEqual(
        await page.getByRole("row").first().getByRole("cell").allTextContents(),
        ["4", "empty", "empty", "empty"],
      );
      await assertAccessible(page);
    },
  );
}

scenario(
  "the page has a strict policy, and a manifest whose icons have their sizes",
  {},
  async (page) => {
    for (const path of ["/watch.html", "/"]) {
      assert.match(
        (await page.goto(origin + path)).headers()["content-security-policy"],
        /^default-src 'self';(?!.*unsafe)/,
      );
    }
    const { errors, data } = await (
      await page.context().newCDPSession(page)
    ).send("Page.getAppManifest");

    assert.deepEqual(errors, []);
    for (const { src, sizes } of JSON.parse(data).icons) {
      const size = await page.evaluate(
        async (url) =>
          (await createImageBitmap(await (await fetch(url)).blob())).width,
        src,
      );
      assert.equal(`${size}x${size}`, sizes);
    }
  },
);
