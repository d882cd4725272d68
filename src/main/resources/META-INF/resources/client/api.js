// Calls the API. The types are generated from its spec, so each route, parameter and field here is checked against it.

/** @typedef {import("twenty48-api").paths} Paths */
/** @typedef {import("twenty48-api").components["schemas"]} Schemas */
/** @typedef {Schemas["Game"]} Game */
/** @typedef {Schemas["Direction"]} Direction */
/** @typedef {(online: boolean) => void} OnConnection */

/**
 * @template Operation
 * @typedef {(Operation extends {parameters: infer Parameters} ? Parameters : never) &
 *   {key?: string, body?: Operation extends {requestBody?: {content: {"application/json": infer Body}}} ? Body : never}} Input
 */

/**
 * @template Operation
 * @typedef {Operation extends {responses: {200: Json<infer Body>} | {201: Json<infer Body>}} ? Body : number} Output
 */

/**
 * @template Body
 * @typedef {{content: {"application/json": Body}}} Json
 */

const TIMEOUT_MS = 5000;

/** The server said no, and would again. Any other failure is worth a retry. */
export class Refused extends Error {
  /** @param {Schemas["Problem"]} problem */
  constructor(problem) {
    super(problem.detail);
    this.problem = problem;
  }
}

/**
 * @template {keyof Paths} Route
 * @template {"get" | "post" | "delete"} Method
 * @param {Method} method
 * @param {Route} route
 * @param {Input<Paths[Route][Method]>} input
 * @returns {Promise<Output<Paths[Route][Method]>>} the body, or of a delete, the status
 */
export async function call(method, route, input) {
  const { path, query, body, key } =
    /** @type {{path?: object, query?: object, body?: object, key?: string}} */ (
      input
    );
  const response = await fetch(address(route, path, query), {
    method,
    headers: key ? { "Twenty48-Key": key } : {},
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (response.status >= 500 || response.status === 429)
    throw new Error("The server is busy.");
  if (!response.ok) throw new Refused(await response.json());
  return /** @type {Output<Paths[Route][Method]>} */ (
    method === "delete" ? response.status : await response.json()
  );
}

/**
 * @param {keyof Paths} route
 * @param {object} [path]
 * @param {object} [query]
 */
export function address(route, path = {}, query = {}) {
  const url = new URL(
    route.replace(/{(\w+)}/g, (_, name) =>
      encodeURIComponent(Reflect.get(path, name)),
    ),
    location.origin,
  );
  for (const [name, value] of Object.entries(query))
    if (value !== undefined) url.searchParams.set(name, value);
  return url;
}

/**
 * Repeats a request until the server answers it or refuses it. A write must therefore be safe to repeat.
 * @template T
 * @param {() => Promise<T>} request
 * @param {OnConnection} onConnection
 * @param {AbortSignal} [signal] once it is aborted, nothing more is reported and the promise never settles
 * @returns {Promise<T>}
 */
export async function persist(request, onConnection, signal) {
  for (let wait = 200; !signal?.aborted; wait = Math.min(2 * wait, 2000)) {
    const [outcome] = await Promise.allSettled([request()]);
    if (signal?.aborted) break;
    onConnection(
      outcome.status === "fulfilled" || outcome.reason instanceof Refused,
    );
    if (outcome.status === "fulfilled") return outcome.value;
    if (outcome.reason instanceof Refused) throw outcome.reason;
    await pause(wait);
  }
  return new Promise(() => {});
}

/** @param {number} milliseconds */
export const pause = (milliseconds) =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

/** For keys and request IDs. A page served without TLS has no `crypto.randomUUID`. */
export const randomId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) =>
    byte.toString(16).padStart(2, "0"),
  ).join("");
