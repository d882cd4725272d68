// The packaged SQLite server, on loopback, for the tests of the clients.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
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

export async function start() {
  child = spawn(
    "java",
    ["-XX:TieredStopAtLevel=1", "-jar", "target/quarkus-app/quarkus-run.jar"],
    {
      env: {
        ...process.env,
        QUARKUS_HTTP_HOST: "127.0.0.1",
        QUARKUS_HTTP_PORT: port,
        TWENTY48_DATA_DIR: data,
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

export const get = async (path) => (await fetch(`${origin}/v1/${path}`)).json();

export const post = async (path, body = {}) =>
  (
    await fetch(`${origin}/v1/${path}`, {
      method: "POST",
      body: JSON.stringify(body),
    })
  ).json();

export const play = async (id, moves) =>
  (await post("batch/moves", { items: [{ id, moves }] })).items[0].game;
