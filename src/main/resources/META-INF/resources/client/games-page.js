import { call, persist } from "./api.js";
import { byId, leaveFor, make, showConnection } from "./dom.js";
import { onKeyChanged } from "./key-forms.js";
import { contestLink } from "./links.js";
import { load, myKey, save } from "./saved.js";
import { kind, state, tally, timeLeft, variant } from "./words.js";

/** @import {Game, Schemas} from "./api.js" */

let listing = new AbortController();

function list() {
  listing.abort();
  listing = new AbortController();
  const key = myKey();
  byId("no-games").hidden = true;
  fill("games", (cursor) => gamesOf(key, cursor), gameItem).then((found) => {
    byId("no-games").hidden = found;
  });
  fill(
    "races",
    (cursor) => call("get", "/v1/me/contests", { key, query: { cursor } }),
    raceItem,
  ).then((found) => {
    byId("races-section").hidden = !found;
  });
}

/**
 * @param {string} key
 * @param {string} [cursor]
 */
async function gamesOf(key, cursor) {
  const page = await call("get", "/v1/me/games", { key, query: { cursor } });
  const keyless = load("keyless");
  if (keyless && !page.nextCursor) {
    const { items } = await call("post", "/v1/batch/read", {
      body: { ids: [keyless] },
    });
    page.items.push(...items.flatMap(({ game }) => game ?? []));
  }
  return page;
}

/**
 * Adds a page to a list, and offers the next.
 * @template Item
 * @param {string} id
 * @param {(cursor?: string) => Promise<{items: Item[], nextCursor: string | null}>} page
 * @param {(item: Item) => HTMLElement} draw
 * @param {string} [cursor]
 * @returns whether there was anything to add
 */
async function fill(id, page, draw, cursor) {
  const more = byId(`more-${id}`);
  more.hidden = true;
  if (!cursor) byId(id).replaceChildren();
  const { items, nextCursor } = await persist(
    () => page(cursor),
    showConnection,
    listing.signal,
  );
  byId(id).append(...items.map(draw));
  more.hidden = !nextCursor;
  more.onclick = () => nextCursor && fill(id, page, draw, nextCursor);
  return items.length > 0;
}

/** @param {Game} game */
function gameItem(game) {
  const playing = game.status === "playing";
  const date = new Date(game.updatedAt).toLocaleString([], {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const button = make(
    "button",
    { type: "button", className: playing ? "primary" : "" },
    playing ? "Resume" : "Open",
  );
  button.addEventListener("click", () => {
    save("game", String(game.id));
    leaveFor("./");
  });
  return item(
    tally(game),
    [
      kind(game),
      variant(game.rules),
      playing ? date : `${state(game)}, ${date}`,
    ],
    button,
  );
}

/** @param {Schemas["Contest"]} race */
const raceItem = ({ id, title, round }) =>
  item(
    title,
    [timeLeft(round)],
    make("a", { href: contestLink(id) }, "Standings"),
  );

/**
 * @param {string} heading
 * @param {string[]} details
 * @param {HTMLElement} action
 */
const item = (heading, details, action) =>
  make(
    "li",
    {},
    make(
      "div",
      {},
      make("b", {}, heading),
      ...details.map((detail) => make("p", { className: "quiet" }, detail)),
    ),
    action,
  );

onKeyChanged(list);
addEventListener("pageshow", (event) => event.persisted && list());
list();
