import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import {
  assertAccessible,
  assertPlayed,
  assertShows,
  inProfile,
  launch,
  openGame,
  PHONE,
  press,
  savedId,
} from "./browser.js";
import { get, kill, origin, play, post, start, until } from "./server.js";

const NETWORK_ERRORS = /Failed to load resource|net::ERR/;
const MARKUP = '<img src=x onerror="alert(1)">';
const ROOMY = { seed: "browser", rules: { rows: 6, columns: 6 } };

let browser;
before(async () => {
  [browser] = await Promise.all([launch(), start()]);
});
after(() => Promise.all([browser.close(), kill()]));

const scenario = (name, options, steps) =>
  test(name, () => inProfile(browser, options, steps));
const button = (page, name) => page.getByRole("button", { name, exact: true });

/** The keys of this list that are real moves in a game. */
async function realMoves(request, keys) {
  const { id } = await post("games", request);
  await play(id, keys);
  return (await get(`games/${id}/replay`)).moves;
}

scenario(
  "keys typed faster than the network are each played once, in order",
  {},
  async (page) => {
    const { id } = await openGame(page, ROOMY);
    await page.route("**/moves/*", async (route) =>
      route.continue(await sleep(20)),
    );
    const keys = "LDRULLDDRURD".repeat(3);

    await press(page, keys);
    await press(page, keys, { U: "w", D: "s", L: "a", R: "d" });

    await assertPlayed(page, id, await realMoves(ROOMY, keys + keys));
    assert.equal(
      await page.locator("#score").innerText(),
      (await get(`games/${id}`)).score.toLocaleString("en-US"),
    );
  },
);

scenario(
  "a move is neither doubled by a timeout nor lost with its request",
  { expected: NETWORK_ERRORS },
  async (page) => {
    const { id } = await openGame(page, ROOMY);
    const faults = [
      (route) => route.fetch(),
      undefined,
      (route) => route.abort(),
      (route) => route.fulfill({ status: 503 }),
    ];
    await page.route("**/moves/*", (route) =>
      (faults.shift() ?? (() => route.continue()))(route),
    );

    await press(page, "LDRU");

    await assertPlayed(page, id, await realMoves(ROOMY, "LDRU"));
    assert.ok(await page.locator("#offline").isHidden());
  },
);

scenario(
  "play goes on when the server has an older version than the page",
  { expected: NETWORK_ERRORS },
  async (page) => {
    await page.route("**/batch/read", async (route) => {
      const json = await (await route.fetch()).json();
      json.items[0].game.version = 50;
      await route.fulfill({ json });
    });
    const { id } = await openGame(page, ROOMY);

    await press(page, "LDRU");

    await assertPlayed(page, id, await realMoves(ROOMY, "LDRU"));
  },
);

scenario("swipes move the tiles and not the page", PHONE, async (page) => {
  const { id } = await openGame(page, ROOMY);
  const touch = await page.context().newCDPSession(page);
  const box = await page.locator("#board").boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];

  for (const [dx, dy] of [
    [-1, 0],
    [0, 1],
    [1, 0],
    [0, -1],
  ]) {
    await touch.send("Input.dispatchTouchEvent", {
      type: "touchStart",
      touchPoints: [{ x, y }],
    });
    for (const step of [20, 50, 100]) {
      await touch.send("Input.dispatchTouchEvent", {
        type: "touchMove",
        touchPoints: [{ x: x + dx * step, y: y + dy * step }],
      });
    }
    await touch.send("Input.dispatchTouchEvent", {
      type: "touchEnd",
      touchPoints: [],
    });
  }

  await assertPlayed(page, id, await realMoves(ROOMY, "LDRU"));
  const { scrollWidth, scrollHeight, scrollTop } = await page
    .locator("html")
    .evaluate(({ scrollWidth, scrollHeight, scrollTop }) => ({
      scrollWidth,
      scrollHeight,
      scrollTop,
    }));
  assert.ok(
    scrollHeight > PHONE.viewport.height,
    "the page could have scrolled",
  );
  assert.deepEqual([scrollWidth, scrollTop], [320, 0]);
});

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

scenario(
  "a lost server is shown, and keys typed meanwhile are played when it is back",
  { expected: NETWORK_ERRORS },
  async (page) => {
    const { id } = await openGame(page, ROOMY);

    await kill();
    await page.locator("#offline").waitFor();
    await press(page, "LDRU");
    await start();

    await assertPlayed(page, id, await realMoves(ROOMY, "LDRU"));
    await page.locator("#offline").waitFor({ state: "hidden" });
    await assertShows(page, (await play(id, "LD")).grid);
  },
);
