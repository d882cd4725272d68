import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { after, before, test } from "node:test";
import { get, kill, play, post, start } from "./server.js";

before(start);
after(kill);

const check = (replay) =>
  spawnSync("python3", ["examples/check_replay.py"], {
    input: JSON.stringify(replay),
    encoding: "utf8",
  });

for (const request of [
  { seed: "año 🎲" },
  {
    rules: {
      rows: 3,
      columns: 6,
      fourPercent: 50,
      startTiles: 5,
      merge: "once-per-line",
    },
  },
  {
    grid: [
      [0, 2, 0],
      [4096, 0, 0],
      [0, 0, 4096],
    ],
    score: 20,
  },
  { rules: { rows: 2, columns: 2 }, ranked: { player: "p" } },
]) {
  test(`the checker agrees with the server on ${JSON.stringify(request)}`, async () => {
    const { id } = await post("games", request);
    const { score, grid, seedHash } = await play(id, "LDRU".repeat(200));

    assert.deepEqual(
      JSON.parse(check(await get(`games/${id}/replay`)).stdout),
      { score, grid, seedHash },
    );
  });
}

test("the checker refuses a move that changes nothing", async () => {
  const { id } = await post("games", { seed: "hello" });

  const result = check({ ...(await get(`games/${id}/replay`)), moves: "D" });

  assert.equal(result.status, 1);
  assert.match(result.stderr, /Move 1 changes nothing/);
});
