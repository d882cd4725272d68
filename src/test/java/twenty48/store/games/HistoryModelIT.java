package twenty48.store.games;

import static org.assertj.core.api.Assertions.assertThat;
import static twenty48.harness.Expect.ok;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import twenty48.game.history.Chunk;
import twenty48.harness.Client;
import twenty48.harness.Clients;
import twenty48.harness.Json;
import twenty48.harness.Model;
import twenty48.harness.Server;

/** A stored game always equals a plain list of moves replayed from the start, whichever chunks that crosses. */
class HistoryModelIT {
    private static final Server server = new Server();
    private static final Server other = new Server();
    private static final Client api = server.api;

    private final Random random = new Random(2048);
    private final Model model = new Model("model", Model.ROOMY);
    private final String id = api.start(model.request());

    @BeforeAll
    static void start() throws IOException {
        other.launch();
        server.start();
        other.awaitReady();
    }

    @AfterAll
    static void stop() {
        server.close();
        other.close();
    }

    @Test
    void atTheEdgesOfChunks() {
        IntStream.of(255, 256, 257, 256, 255, 257, 0, 256, 0, 513, 512, 511, 769, 1, 257)
                .forEach(this::goTo);
    }

    @Test
    void onARandomWalkWithRestarts() throws IOException {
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
                api.undo(id, 150).then().statusCode(200);
                api.undo(id, 1).then().statusCode(200);
            }
            return client;
        });

        api.letters(id).chars().forEach(model::playLetter);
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

        JsonNode copy = other.api.create(ok(api.get("/v1/games/" + original + "/replay")));

        String[] own = {"id", "watchId", "version", "createdAt", "updatedAt", "headStart"};
        assertThat(Json.without(copy, own)).isEqualTo(Json.without(game, own));
        assertThat(Json.without(
                        ok(other.api.get("/v1/games/" + copy.get("id").asText() + "/moves?limit=1000")), "version"))
                .isEqualTo(Json.without(ok(api.get("/v1/games/" + original + "/moves?limit=1000")), "version"));
    }

    private void goTo(int moveCount) {
        int before = model.moveCount();
        if (moveCount < before) {
            model.undo(before - moveCount);
            model.assertMatches(ok(api.undo(id, before - moveCount)));
        } else {
            String letters =
                    model.playAtRandom(moveCount - before, random).letters().substring(before);
            model.assertMatches(
                    (letters.length() == 1 ? ok(api.move(id, letters)) : api.play(id, letters)).get("game"));
        }
        assertStored();
    }

    private void assertStored() {
        model.assertMatches(api.game(id));
        assertThat(api.letters(id)).isEqualTo(model.letters());
        int after = random.nextInt(model.moveCount() + 1);
        model.assertMatchesHistory(ok(api.get("/v1/games/" + id + "/moves?limit=5&after=" + after)), after);
    }
}
