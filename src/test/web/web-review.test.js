// A finished game's review, in the page and from the command line.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { assertAccessible, openGame, savedId } from "./browser.js";
import { button, everywhere, scenario } from "./scenario.js";
import { get, origin, play, post, until } from "./server.js";

const folder = mkdtempSync(join(tmpdir(), "twenty48-review-"));
after(() => rmSync(folder, { recursive: true }));

const run = (script, ...words) =>
  spawnSync(resolve("examples", script), words, {
    cwd: folder,
    encoding: "utf8",
    env: { ...process.env, TWENTY48_URL: origin, PYTHONDONTWRITEBYTECODE: "1" },
  });

/** The replay of a game that was played badly to its end. */
async function lostGame(rules) {
  const { id } = await post("games", { seed: "review", rules });
  await play(id, "LURD".repeat(500));
  return get(`games/${id}/replay`);
}

everywhere(
  "a review names the five costliest moves, and play goes on from one",
  {},
  async (page) => {
    const { id } = await openGame(
      page,
      await lostGame({ rows: 3, columns: 3 }),
    );
    const { items } = await get(`games/${id}/review?limit=1000`);
    const costliest = items
      .sort((one, other) => other.loss - one.loss)
      .slice(0, 5);

    await button(page, "Review").click();

    await page.getByText(/Luck made about \d+% of the difference/).waitFor();
    const listed = await page.locator("#costliest button").allInnerTexts();
    assert.deepEqual(
      listed.map((text) => Number(text.match(/\d+/))),
      costliest.map(({ number }) => number),
    );
    await assertAccessible(page);
    await page.locator("#costliest button").nth(1).click();
    await page.getByText(`Going ${costliest[1].best} was better.`).waitFor();
    await button(page, "Play on from here").click();
    await until(async () => assert.notEqual(await savedId(page), id));
    const { grid, score } = await get(`games/${await savedId(page)}`);
    assert.deepEqual(
      { grid, score },
      (await get(`games/${id}/moves?after=${costliest[1].number - 1}`)).start,
    );
  },
);

scenario("a review without a model says so", {}, async (page) => {
  await openGame(
    page,
    await lostGame({ rows: 2, columns: 3, tiles: "fibonacci" }),
  );

  await button(page, "Review").click();

  await page
    .getByText("It cannot put points on moves in this kind of game.")
    .waitFor();
});

test("review.py says the same of a game's ID and of its 2048verse file, and names the place of any damage", async () => {
  const { id } = await post("games", await lostGame({ rows: 2, columns: 4 }));
  const { start, items } = await get(`games/${id}/moves?limit=1000`);
  const letters = `0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ${String.fromCharCode(...Array.from({ length: 64 }, (_, place) => 0xc0 + place))}¤¾`;
  const record = ({ direction = "up", spawn: { row, column, value } }) => {
    const bits =
      ["up", "down", "left", "right"].indexOf(direction) |
      (Number(value === 4) << 2) |
      (column << 4) |
      (row << 7) |
      (2047 << 10);
    return [14, 7, 0].map((shift) => letters[(bits >> shift) & 127]).join("");
  };
  const opening = start.grid.flatMap((values, row) =>
    values.flatMap((value, column) =>
      value ? { spawn: { row, column, value } } : [],
    ),
  );
  const text = `2x4-1_${[...opening, ...items].map(record).join("")}`;
  const review = (content, encoding = "latin1") => {
    writeFileSync(join(folder, "game.vrs"), content, encoding);
    return run("review.py", "game.vrs");
  };

  const byId = run("review.py", id).stdout;

  assert.match(byId, /Move \d+: \w+ was better than \w+/);
  const withoutLuck = (report) => report.replace(/^Luck.*$/m, "");
  assert.equal(withoutLuck(review(`${text}\r\n`).stdout), withoutLuck(byId));
  const [luck, luckOfFile] = [byId, review(text).stdout].map((report) =>
    Number(report.match(/^Luck: (\S+)/m)[1].replaceAll(",", "")),
  );
  assert.ok(
    Math.abs(luck - luckOfFile) < 0.25 * Math.abs(luck) + 300,
    `${luck} and ${luckOfFile}`,
  );
  assert.match(
    review(`${text.slice(0, 20)}!${text.slice(21)}`).stderr,
    /character 21/,
  );
  assert.match(
    review(text.slice(0, -1)).stderr,
    /ends in the middle of record/,
  );
  assert.match(review(text, "utf8").stderr, /UTF-8/);
  assert.match(
    review(text + text.slice(-3)).stderr,
    new RegExp(`Move ${items.length + 1} `),
  );
  assert.match(review("hello").stderr, /must begin with/);
});

test("evaluate.py compares two policies on the same seeds, counts illegal attempts, and writes every step", () => {
  writeFileSync(
    join(folder, "mine.py"),
    'def first(grid, legal):\n    return legal[0]\n\n\ndef stubborn(grid, legal):\n    return "left"\n',
  );

  const { stdout, stderr } = run(
    "evaluate.py",
    "mine.py:first",
    "mine.py:stubborn",
    "--games=20",
    "--size=3",
    "--steps=steps.jsonl",
  );

  const steps = readFileSync(join(folder, "steps.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map(JSON.parse);
  const illegal = steps.filter(({ legal }) => !legal);
  assert.deepEqual(
    [...new Set(illegal.map(({ policy }) => policy))],
    ["mine.py:stubborn"],
    stderr,
  );
  assert.match(
    stdout,
    new RegExp(
      `mine.py:stubborn: mean score .* ${illegal.length} illegal attempts`,
    ),
  );
  const points = steps
    .filter(({ policy }) => policy === "mine.py:first")
    .reduce((sum, step) => sum + step.points, 0);
  assert.ok(
    Math.abs(
      Number(stdout.match(/first: mean score ([\d.]+) ±/)[1]) - points / 20,
    ) < 0.06,
  );
  assert.match(stdout, /first scores \+[\d.]+ ± [\d.]+ beside/);
  assert.match(
    run("evaluate.py", "mine.py:missing").stderr,
    /has no function missing/,
  );
});
