import {
  byId,
  isolated,
  leaveFor,
  make,
  oneAtATime,
  showConnection,
} from "./dom.js";
import { onKeyChanged } from "./key-forms.js";
import { contestLink } from "./links.js";
import { saved, server } from "./server.js";
import { kind, state, tally, timeLeft, variant } from "./words.js";

/** @import {GameState, Options, Pages, Schemas} from "../sdk/twenty48.js" */

const nextListing = oneAtATime();

async function list() {
  const options = { signal: nextListing(), onConnection: showConnection };
  byId("no-games").hidden = true;
  for (const id of ["games", "races"]) byId(id).replaceChildren();
  await Promise.all([
    showKeyless(options),
    fill("games", server.myGames(options), gameItem),
    fill("races", server.myContests(options), raceItem),
  ]);
  byId("no-games").hidden = byId("games").hasChildNodes();
  byId("races-section").hidden = !byId("races").hasChildNodes();
}

/** @param {Options} options */
async function showKeyless(options) {
  const id = saved.get("keyless");
  if (!id) return;
  const { items } = await server.request(
    "post",
    "/v1/batch/read",
    { body: { ids: [id] } },
    options,
  );
  byId("games").append(
    ...items.flatMap(({ game }) => (game ? gameItem(game) : [])),
  );
}

/**
 * Adds a page to a list, and offers the next.
 * @template Item
 * @param {string} id
 * @param {Pages<Item>} pages
 * @param {(item: Item) => HTMLElement} draw
 */
async function fill(id, pages, draw) {
  const more = byId(`more-${id}`);
  more.hidden = true;
  byId(id).append(...(await pages.more()).map(draw));
  more.hidden = pages.done;
  more.onclick = () => fill(id, pages, draw);
}

/** @param {GameState} game */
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
    saved.set("game", String(game.id));
    leaveFor("./");
  });
  return item(
    tally(game),
    [
      kind(game),
      [variant(game.rules)],
      [playing ? date : `${state(game)}, ${date}`],
    ],
    button,
  );
}

/** @param {Schemas["Contest"]} race */
const raceItem = ({ id, title, round }) =>
  item(
    isolated(title),
    [[timeLeft(round)]],
    make("a", { href: contestLink(id) }, "Standings"),
  );

/**
 * @param {Node | string} heading
 * @param {(Node | string)[][]} details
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
      ...details.map((detail) => make("p", { className: "quiet" }, ...detail)),
    ),
    action,
  );

onKeyChanged(list);
addEventListener("pageshow", (event) => event.persisted && list());
list();
