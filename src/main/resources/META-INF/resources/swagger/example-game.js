// Makes "Try it out" work on the examples as they stand: their made-up ID is swapped for that of a real game.

const EXAMPLE_ID = `g_${"0".repeat(32)}`;

/** @type {string | undefined} */
let currentId;

/** @returns {Promise<string>} the game that was started last on this page, or a new one if that is gone or over */
async function currentGame() {
  const known =
    currentId && (await (await fetch(`/v1/games/${currentId}`)).json());
  const create = { method: "POST", body: JSON.stringify({ seed: "hello", moves: "LRD" }) };
  const game = known?.status === "playing" ? known : await (await fetch("/v1/games", create)).json();
  currentId = game.id;
  return game.id;
}

/** @param {{url: string, body?: string}} request */
async function useRealGame(request) {
  if (`${request.url} ${request.body}`.includes(EXAMPLE_ID)) {
    const id = await currentGame();
    request.url = request.url.replaceAll(EXAMPLE_ID, id);
    request.body &&= request.body.replaceAll(EXAMPLE_ID, id);
  }
  return request;
}

/** @param {{status: number, body?: {id?: string}}} response */
function rememberGame(response) {
  if (response.status === 201 && response.body?.id) {
    currentId = response.body.id;
  }
  return response;
}

Object.assign(globalThis, { useRealGame, rememberGame });
