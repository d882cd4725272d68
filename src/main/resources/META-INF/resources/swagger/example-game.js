// Makes "Try it out" work on the examples as they stand: their made-up IDs are swapped for those of real games.

const EXAMPLE_ID = `g_${"0".repeat(32)}`;
const EXAMPLE_WATCH_ID = `w_${"0".repeat(32)}`;

/** @type {string | undefined} */
let currentId;

/**
 * @param {string} path
 * @param {object} [body]
 */
async function post(path, body = {}) {
  return (
    await fetch(`/v1/${path}`, { method: "POST", body: JSON.stringify(body) })
  ).json();
}

/** @returns {Promise<string>} the game that was started last on this page, or a new one if that is gone or over */
async function currentGame() {
  const known =
    currentId && (await post("batch/read", { ids: [currentId] })).items[0].game;
  const game =
    known?.status === "playing"
      ? known
      : await post("games", { seed: "hello", moves: "LRD" });
  currentId = game.id;
  return game.id;
}

/** @returns {Promise<string>} the watch ID of the best game on the global leaderboard, made first if there is none */
async function enteredGame() {
  const [best] = (await (await fetch("/v1/leaderboards/global?limit=1")).json())
    .items;
  if (best) return best.watchId;
  const { id } = await post("games", { ranked: { player: "Swagger UI" } });
  await post("batch/moves", { items: [{ id, moves: "LURD" }] });
  return (await post(`games/${id}/resign`)).watchId;
}

/**
 * Swagger UI shows an answer once it is complete, and an event stream never is.
 * @param {string} url
 * @param {RequestInit} options
 */
async function fetchFirstEvent(url, options) {
  const response = await fetch(url, options);
  const reader = response.body?.getReader();
  const first = await reader?.read();
  await reader?.cancel();
  return new Response(first?.value, response);
}

/** @param {{url: string, body?: string, userFetch?: typeof fetchFirstEvent}} request */
async function useRealGame(request) {
  if (`${request.url} ${request.body}`.includes(EXAMPLE_ID)) {
    const id = await currentGame();
    request.url = request.url.replaceAll(EXAMPLE_ID, id);
    request.body &&= request.body.replaceAll(EXAMPLE_ID, id);
  }
  if (request.url.includes(EXAMPLE_WATCH_ID))
    request.url = request.url.replace(EXAMPLE_WATCH_ID, await enteredGame());
  if (request.url.endsWith("/events")) request.userFetch = fetchFirstEvent;
  return request;
}

/** @param {{status: number, body?: {id?: string}}} response */
function rememberGame(response) {
  if (response.status === 201 && response.body?.id)
    currentId = response.body.id;
  return response;
}

Object.assign(globalThis, { useRealGame, rememberGame });
