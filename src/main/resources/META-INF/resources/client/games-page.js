import { chooseGame } from "./current-game.js";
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
/** A host may also have played. */
const listedRaces = new Set();

async function list() {
  const options = { signal: nextListing(), onConnection: showConnection };
  byId("no-games").hidden = true;
  listedRaces.clear();
  for (const id of ["games", "races", "joined"]) byId(id).replaceChildren();
  await Promise.all([
    showKeyless(options),
    fill("games", server.myGames(options), gameItem),
    fill("races", server.myContests(options), raceItem),
    fill(
      "joined",
      server.myStandings({}, options),
      ({ contestId, title, round }) =>
        raceItem({ id: contestId, title, round }),
    ),
  ]);
  byId("no-games").hidden = byId("games").hasChildNodes();
  byId("races-section").hidden = !listedRaces.size;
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
 * @param {(item: Item) => HTMLElement | []} draw
 */
async function fill(id, pages, draw) {
  const more = byId(`more-${id}`);
  more.hidden = true;
  byId(id).append(...(await pages.more()).flatMap(draw));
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
    chooseGame(String(game.id));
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

/**
 * @param {Pick<Schemas["Contest"], "id" | "title" | "round">} race
 * @returns {HTMLElement | []}
 */
function raceItem({ id, title, round }) {
  if (id === "daily" || listedRaces.has(id)) return [];
  listedRaces.add(id);
  return item(
    isolated(title),
    [[timeLeft(round)]],
    make("a", { href: contestLink(id) }, "Standings"),
  );
}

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
