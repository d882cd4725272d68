// Calls the API. The types are generated from its spec, so each route, parameter and field here is checked against it.

/** @typedef {import("twenty48-api").paths} Paths */
/** @typedef {import("twenty48-api").components["schemas"]} Schemas */
/** @typedef {Schemas["Game"]} Game */
/** @typedef {Schemas["Direction"]} Direction */

/**
 * @template Operation
 * @typedef {(Operation extends {parameters: infer Parameters} ? Parameters : never) &
 *   {body?: Operation extends {requestBody?: {content: {"application/json": infer Body}}} ? Body : never}} Input
 */

/**
 * @template Operation
 * @typedef {Operation extends {responses: {200: Json<infer Body>} | {201: Json<infer Body>}} ? Body : never} Output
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
 * @template {"get" | "post"} Method
 * @param {Method} method
 * @param {Route} route
 * @param {Input<Paths[Route][Method]>} input
 * @returns {Promise<Output<Paths[Route][Method]>>}
 */
export async function call(method, route, input) {
  const { path, query, body } =
    /** @type {{path?: object, query?: object, body?: object}} */ (input);
  const response = await fetch(address(route, path, query), {
    method,
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (response.status >= 500 || response.status === 429)
    throw new Error("The server is busy. Try again shortly.");
  if (!response.ok) throw new Refused(await response.json());
  return response.json();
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
  url.search = new URLSearchParams(Object.entries(query)).toString();
  return url;
}

/**
 * Repeats a request until the server answers it or refuses it.
 * @template T
 * @param {() => Promise<T>} request
 * @param {(online: boolean) => void} onConnection
 * @returns {Promise<T>}
 */
export async function persist(request, onConnection) {
  for (let pause = 200; ; pause = Math.min(2 * pause, 2000)) {
    try {
      const answer = await request();
      onConnection(true);
      return answer;
    } catch (error) {
      onConnection(error instanceof Refused);
      if (error instanceof Refused) throw error;
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }
}
