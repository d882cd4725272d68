// The packaged SQLite server, on loopback, for the tests of the clients.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

export async function until(condition, seconds = 30) {
  const deadline = Date.now() + seconds * 1000;
  for (;;) {
    try {
      return await condition();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(50);
    }
  }
}

export async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

const port = await freePort();
const data = mkdtempSync(join(tmpdir(), "twenty48-"));
let child;

process.on("exit", () => {
  child?.kill("SIGKILL");
  rmSync(data, { recursive: true, force: true });
});

export const origin = `http://127.0.0.1:${port}`;

const clock = join(data, "clock");

/** Stops the server's clock at an instant, or without one, lets it run. */
export function setClock(instant = "") {
  writeFileSync(`${clock}.next`, instant);
  renameSync(`${clock}.next`, clock);
}

export async function start(settings = {}) {
  setClock();
  child = spawn(
    "java",
    ["-XX:TieredStopAtLevel=1", "-jar", "target/quarkus-app/quarkus-run.jar"],
    {
      env: {
        ...process.env,
        QUARKUS_HTTP_HOST: "127.0.0.1",
        QUARKUS_HTTP_PORT: port,
        TWENTY48_DATA_DIR: data,
        TWENTY48_TEST_CLOCK: clock,
        ...settings,
      },
      stdio: "ignore",
    },
  );
  await until(() => fetch(`${origin}/q/health/ready`), 60);
}

export async function kill() {
  child.kill("SIGKILL");
  await once(child, "exit");
}

const send = async (path, key, options) =>
  (
    await fetch(`${origin}/v1/${path}`, {
      headers: key ? { "Twenty48-Key": key } : {},
      ...options,
    })
  ).json();

export const get = (path, key) => send(path, key);

export const post = (path, body = {}, key = "") =>
  send(path, key, { method: "POST", body: JSON.stringify(body) });

export const play = async (id, moves) =>
  (await post("batch/moves", { items: [{ id, moves }] })).items[0].game;

export const tamper = (sql) =>
  execFileSync("sqlite3", [
    "-cmd",
    ".timeout 5000",
    join(data, "twenty48.db"),
    sql,
  ]);
