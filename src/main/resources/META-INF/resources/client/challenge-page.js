import { call, randomId } from "./api.js";
import { byId, leaveFor } from "./dom.js";
import { field, onSubmit } from "./forms.js";
import { contestLink } from "./links.js";
import { myKey } from "./saved.js";
import { RACE_SEATS } from "./standings.js";

const form = byId("race", HTMLFormElement);

onSubmit(form, async ({ send }) => {
  /** @type {import("./api.js").Schemas["NewContest"]} */
  const body = {
    title: field(form, "title").value,
    seeds: "shared",
    roundSeconds: Number(field(form, "roundSeconds").value),
    maxPlayers: RACE_SEATS,
    requestId: randomId(),
  };
  const { id } = await send(() =>
    call("post", "/v1/contests", { key: myKey(), body }),
  );
  await leaveFor(contestLink(id));
});
