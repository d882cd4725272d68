package twenty48.api.events;

import java.util.List;
import twenty48.api.contests.ContestExamples;
import twenty48.api.contests.StandingsJson;
import twenty48.api.json.GameJson;
import twenty48.api.spec.Example;
import twenty48.api.spec.Examples;
import twenty48.api.spec.Trees;

public final class EventExamples implements Examples {
    @Override
    public List<Example> list() {
        return List.of(
                Example.of(
                        "watchContest",
                        "event: standings\ndata: "
                                + Trees.text(StandingsJson.of(
                                        ContestExamples.RACE.contest().id(), ContestExamples.TABLE))
                                + "\n\n"),
                Example.of("watchGame", "event: game\nid: 0\ndata: " + Trees.text(GameJson.of(ID, NEW)) + "\n\n"));
    }
}
