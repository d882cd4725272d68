// Every key and swipe is played exactly once, whatever the network does.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import {
  assertPlayed,
  assertShows,
  openGame,
  PHONE,
  press,
} from "./browser.js";
import { ROOMY, scenario } from "./scenario.js";
import { get, kill, play, post, start } from "./server.js";

const NETWORK_ERRORS = /Failed to load resource|net::ERR/;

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
