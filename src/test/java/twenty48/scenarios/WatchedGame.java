package twenty48.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static twenty48.harness.Expect.ok;
import static twenty48.harness.Expect.problem;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import twenty48.api.json.RulesJson;
import twenty48.harness.Client;
import twenty48.harness.Events;
import twenty48.harness.Model;
import twenty48.rules.Direction;

/** A game that is played through one server and watched through another, or the same. */
public final class WatchedGame {
    private WatchedGame() {}

    public static void assertEveryKindOfChangeArrives(Client played, Client watched) throws IOException {
        JsonNode game = played.create("{'seed': 'tiny', 'rules': {'rows': 2, 'columns': 2}}");
        String id = game.get("id").asText();
        String watchId = game.get("watchId").asText();

        try (Events events = new Events(watched, watchId)) {
            assertThat(events.nextGame()).isEqualTo(played.game(watchId));
            for (Runnable change : List.<Runnable>of(
                    () -> played.move(id, "up"), () -> played.play(id, "RLDDLL"), () -> played.undo(id, 2))) {
                change.run();
                assertThat(events.nextGame()).isEqualTo(played.game(watchId));
            }
            played.send("DELETE", "/v1/games/" + id, null).then().statusCode(204);
            assertThat(events.next()).isEqualTo("event: deleted\ndata: {}");
            assertThat(events.next()).isEmpty();
        }
        played.get("/v1/games/" + watchId + "/events").then().spec(problem(404, "game-not-found"));
    }

    public static void assertVersionsRiseToTheLast(Client played, Client watched) throws IOException {
        String id = played.start(Map.of("rules", RulesJson.of(Model.ROOMY)));

        try (Events events = new Events(watched, id)) {
            IntStream.range(0, 300).forEach(i -> ok(played.move(id, Direction.ALL.get(i % 4))));
            JsonNode last = played.game(id);
            for (JsonNode seen = events.nextGame(); !seen.equals(last); ) {
                JsonNode next = events.nextGame();
                assertThat(next.get("version").asInt())
                        .isGreaterThan(seen.get("version").asInt());
                seen = next;
            }
        }
    }
}
