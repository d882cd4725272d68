import { byId, leaveFor } from "./dom.js";
import { field, onSubmit } from "./forms.js";
import { contestLink } from "./links.js";
import { server } from "./server.js";
import { RACE_SEATS } from "./standings.js";

const form = byId("race", HTMLFormElement);

onSubmit(form, async ({ options }) => {
  const { id } = await server.createContest(
    {
      title: field(form, "title").value,
      seeds: "shared",
      roundSeconds: Number(field(form, "roundSeconds").value),
      maxPlayers: RACE_SEATS,
    },
    options,
  );
  await leaveFor(contestLink(id));
});
