import { tilesOf } from "../sdk/twenty48.js";
import { Board } from "./board.js";
import { byId, leaveFor, tell } from "./dom.js";
import { field, onSubmit } from "./forms.js";
import { contestLink } from "./links.js";
import { offerModes, rulesOfMode } from "./modes.js";
import { saved, server } from "./server.js";
import { RACE_SEATS } from "./standings.js";

const form = byId("race", HTMLFormElement);

/** @import {Schemas} from "../sdk/twenty48.js" */

const SMALLEST_TARGET = 8;

/**
 * Offers the position that the play page has left, as a race to the next larger tile.
 * @returns {Omit<Schemas["NewContest"], "title"> | undefined}
 */
function offerPuzzle() {
  const { grid, rules } = JSON.parse(saved.get("position") ?? "{}");
  if (!grid || !new URLSearchParams(location.search).has("puzzle")) return;
  const target = tilesOf(rules).find(
    (tile) => tile >= SMALLEST_TARGET && tile > Math.max(...grid.flat()),
  );
  tell(
    "puzzle",
    `Everybody starts from this board. Whoever makes ${target} in the fewest moves wins.`,
  );
  field(form, "title").value = `Make ${target}`;
  byId("mode").hidden = true;
  byId("stage").hidden = false;
  new Board(byId("board")).show({ grid }, rules);
  return {
    grid,
    rankBy: "moves",
    rules: { ...rules, target, stopAtTarget: true, maxUndos: null },
  };
}

const puzzle = offerPuzzle();
offerModes(field(form, "mode"));
onSubmit(form, async ({ options }) => {
  const { id } = await server.createContest(
    {
      title: field(form, "title").value,
      seeds: "shared",
      roundSeconds: Number(field(form, "roundSeconds").value),
      maxPlayers: RACE_SEATS,
      ...(puzzle ?? { rules: rulesOfMode(field(form, "mode").value, 4) }),
    },
    options,
  );
  await leaveFor(contestLink(id));
});
