// What every rate is divided by: the least that an HTTP server can do, measured on the same machine in the same minute.
import { createServer } from "node:http";

const body = Buffer.alloc(600, "x");

createServer((_, response) => response.end(body)).listen(
  Number(process.argv[2]),
  "127.0.0.1",
);
