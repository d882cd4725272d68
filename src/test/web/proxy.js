// A real bad network between the browser and the server, on loopback.
import { once } from "node:events";
import { createServer, request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { origin } from "./server.js";

/** Runs the steps with a proxy, whose faults they set as they go. */
export async function behindProxy(steps) {
  const streams = [];
  let held;
  const proxy = {
    latency: 0,
    /** Lets the next matching request reach the server, keeps its answer, and returns a way to reset its socket. */
    holdAnswerTo: (pattern) =>
      new Promise((resolve) => (held = { pattern, resolve })),
    /** The open event streams stay open, and carry nothing more. */
    silenceStreams: () => streams.splice(0).map((stream) => stream.unpipe()),
  };
  const server = createServer((incoming, outgoing) => {
    const { method, headers, url } = incoming;
    const hold = held?.pattern.test(url) && held;
    if (hold) held = undefined;
    const upstream = request(
      origin + url,
      { method, headers, agent: false },
      async (answer) => {
        if (hold) return hold.resolve(() => incoming.socket.resetAndDestroy());
        await sleep(proxy.latency);
        if (url.endsWith("/events")) streams.push(answer);
        answer.pipe(
          outgoing.writeHead(answer.statusCode, {
            ...answer.headers,
            connection: "keep-alive",
          }),
        );
      },
    );
    upstream.on("error", () => outgoing.destroy());
    outgoing.on("close", () => upstream.destroy());
    incoming.pipe(upstream);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    await steps(
      Object.assign(proxy, {
        origin: `http://127.0.0.1:${server.address().port}`,
      }),
    );
  } finally {
    server.close().closeAllConnections();
  }
}
