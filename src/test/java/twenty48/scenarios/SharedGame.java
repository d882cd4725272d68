package twenty48.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static twenty48.harness.Expect.ok;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import twenty48.game.history.Chunk;
import twenty48.harness.Client;
import twenty48.harness.Clients;
import twenty48.harness.Model;
import twenty48.rules.Direction;

/** Many clients moving one game at once. */
public final class SharedGame {
    private SharedGame() {}

    /** Checks that each real move got a version of its own, and that those moves in order give the stored game. */
    public static void assertOneOrderOfMoves(Client... replicas) {
        Model model = new Model("crowded", Model.ROOMY);
        String id = replicas[0].start(model.request());

        List<JsonNode> games = Clients.run(16, client -> moveAtRandom(id, new Random(client), replicas)).stream()
                .flatMap(List::stream)
                .sorted(Comparator.comparingInt(game -> game.get("version").asInt()))
                .toList();

        assertThat(games).hasSizeGreaterThan(2 * Chunk.CAPACITY);
        for (JsonNode game : games) {
            model.play(Direction.valueOf(game.get("lastMove").asText().toUpperCase(Locale.ROOT)));
            assertThat(game.get("version").asInt()).isEqualTo(model.moveCount());
            model.assertMatches(game);
        }
        Stream.of(replicas).forEach(replica -> model.assertMatches(replica.game(id)));
    }

    private static List<JsonNode> moveAtRandom(String id, Random random, Client... replicas) {
        return IntStream.range(0, 50)
                .mapToObj(i ->
                        ok(replicas[random.nextInt(replicas.length)].move(id, Direction.ALL.get(random.nextInt(4)))))
                .filter(result -> result.get("moved").asBoolean())
                .map(result -> result.get("game"))
                .toList();
    }
}
