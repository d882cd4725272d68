package twenty48.store;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import twenty48.game.Chunk;
import twenty48.harness.Api;
import twenty48.harness.Clients;
import twenty48.harness.HttpTest;
import twenty48.harness.Json;
import twenty48.harness.Model;
import twenty48.harness.Server;

/** A stored game always equals a plain list of moves replayed from the start, whichever chunks that crosses. */
class HistoryModelIT {
    private static final Server server = new Server();
    private static final Api api = server.api().pooled();

    private final Random random = new Random(2048);
    private final Model model = new Model("model", Model.ROOMY);
    private final String id = api.start(model.request());

    @BeforeAll
    static void start() {
        server.start();
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void atTheEdgesOfChunks() {
        IntStream.of(255, 256, 257, 256, 255, 257, 0, 256, 0, 513, 512, 511, 769, 1, 257)
                .forEach(this::goTo);
    }

    @Test
    void onARandomWalkWithRestarts() {
        for (int step = 1; step <= 120; step++) {
            int reach = random.nextBoolean() ? 2 : 400;
            goTo(Math.max(0, model.moveCount() + random.nextInt(-reach, reach + 1)));
            if (step % 50 == 0) {
                server.kill();
                server.start();
                assertStored();
            }
        }
    }

    @Test
    void whenUndosAndBatchesShareATransaction() {
        Clients.run(8, client -> {
            for (int round = 0; round < 15; round++) {
                api.play(id, "LURD".repeat(50 + 10 * client));
                api.undo(id, 150).ok();
                api.undo(id, 1).ok();
            }
            return client;
        });

        api.get("/v1/games/" + id + "/replay")
                .ok()
                .get("moves")
                .asText()
                .chars()
                .forEach(model::playLetter);
        assertThat(model.moveCount()).isGreaterThan(Chunk.CAPACITY);
        assertStored();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{}",
                "{'grid': [[2, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 4096], [0, 0, 0, 0, 0, 0]], 'score': 12}",
                "{'rules': {'rows': 7, 'columns': 5, 'target': 64, 'fourPercent': 70, 'startTiles': 9, 'merge': 'once-per-line'}}"
            })
    void aReplayMakesTheSameGameOnAnotherServer(String request) {
        String original = api.start(request);
        JsonNode game = api.play(original, "LURD".repeat(80)).get("game");
        Api other = HttpTest.sharedApi().pooled();

        JsonNode copy =
                other.create(api.get("/v1/games/" + original + "/replay").ok());

        String[] own = {"id", "watchId", "version", "createdAt", "updatedAt"};
        assertThat(Json.without(copy, own)).isEqualTo(Json.without(game, own));
        assertThat(Json.without(
                        other.get("/v1/games/" + copy.get("id").asText() + "/moves?limit=1000")
                                .ok(),
                        "version"))
                .isEqualTo(Json.without(
                        api.get("/v1/games/" + original + "/moves?limit=1000").ok(), "version"));
    }

    private void goTo(int moveCount) {
        int before = model.moveCount();
        if (moveCount < before) {
            model.undo(before - moveCount);
            model.assertMatches(api.undo(id, before - moveCount).ok());
        } else {
            String letters =
                    model.playAtRandom(moveCount - before, random).letters().substring(before);
            model.assertMatches(
                    (letters.length() == 1 ? api.move(id, letters).ok() : api.play(id, letters)).get("game"));
        }
        assertStored();
    }

    private void assertStored() {
        model.assertMatches(api.game(id));
        assertThat(api.get("/v1/games/" + id + "/replay").ok().get("moves").asText())
                .isEqualTo(model.letters());
        int after = random.nextInt(model.moveCount() + 1);
        model.assertMatchesHistory(
                api.get("/v1/games/" + id + "/moves?limit=5&after=" + after).ok(), after);
    }
}
