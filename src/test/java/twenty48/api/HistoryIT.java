package twenty48.api;

import static org.assertj.core.api.Assertions.assertThat;
import static twenty48.harness.Json.json;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import twenty48.game.Game;
import twenty48.harness.Answer;
import twenty48.harness.Api;
import twenty48.harness.Clients;
import twenty48.harness.HttpTest;
import twenty48.harness.Model;

class HistoryIT extends HttpTest {
    @Test
    void aFrameIsWhatTheMoveAnswered() {
        String id = api.start("{'seed': 'hello'}");
        JsonNode move = api.move(id, "left").ok();

        JsonNode frame = api.get("/v1/games/" + id + "/moves").ok().at("/items/0");

        List.of("points", "slides", "spawn")
                .forEach(field -> assertThat(frame.get(field)).isEqualTo(move.get(field)));
        List.of("grid", "score")
                .forEach(field ->
                        assertThat(frame.get(field)).isEqualTo(move.get("game").get(field)));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 100, 255, 256, 257, 1000})
    void pagesOfAnySizeJoinUp(int limit) {
        Model model = new Model("pages", Model.ROOMY).playAtRandom(limit == 1 ? 20 : 512, new Random(limit));
        String uri = "/v1/games/" + api.start(model.request()) + "/moves?limit=" + limit + "&after=";

        int seen = 0;
        for (JsonNode after = json("0"); !after.isNull(); ) {
            JsonNode page = api.pooled().get(uri + after).ok();
            model.assertMatchesHistory(page, after.asInt());
            seen += page.get("items").size();
            after = page.get("nextAfter");
        }

        assertThat(seen).isEqualTo(model.moveCount());
        JsonNode end = api.get(uri + seen).ok();
        model.assertMatchesHistory(end, seen);
        assertThat(end.get("items")).isEmpty();
        api.get(uri + (seen + 1)).invalid("after");
        api.get(uri + (seen + 1000)).invalid("after");
    }

    @ParameterizedTest
    @CsvSource({"limit=0, limit", "limit=1001, limit", "after=-1, after", "after=x, after"})
    void pagesHaveLimits(String query, String field) {
        api.get("/v1/games/" + api.start("{}") + "/moves?" + query).invalid(field);
    }

    @Test
    void historyAndReplayAreEachOfOneVersionWhileTheGameIsRewritten() {
        Model even = new Model("spliced", Model.ROOMY).playAtRandom(300, new Random(1));
        Model odd = new Model("spliced", Model.ROOMY).playAtRandom(300, new Random(2));
        String id = api.start(even.request());
        Api client = api.pooled();
        Clients.Work<Void> rewrite = unused -> {
            for (int round = 1; round <= 60; round++) {
                client.undo(id, 300).ok();
                client.play(id, (round % 2 == 0 ? even : odd).letters());
            }
            return null;
        };

        try (Clients<Void> writer = new Clients<>(1, rewrite)) {
            do {
                assertThat(client.get("/v1/games/" + id + "/replay")
                                .ok()
                                .get("moves")
                                .asText())
                        .isIn("", even.letters(), odd.letters());
                Answer answer = client.get("/v1/games/" + id + "/moves?after=250&limit=12");
                if (answer.status() != 400) {
                    (answer.ok().get("version").asInt() / 301 % 2 == 0 ? even : odd)
                            .assertMatchesHistory(answer.json(), 250);
                }
            } while (writer.finished() == 0);
            writer.results();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"LRD", "lrd", "left, right,down", " L\tArrowRight\nDOWN, ", "LR down"})
    void aMoveListHasSeveralSpellings(String moves) {
        JsonNode game = api.create(Map.of("seed", "hello", "moves", moves));

        assertThat(game.get("version").asInt()).isZero();
        assertThat(api.get("/v1/games/" + game.get("id").asText() + "/replay")
                        .ok()
                        .get("moves")
                        .asText())
                .isEqualTo("LRD");
    }

    @Test
    void anImportNamesItsFirstBadMove() {
        assertThat(api.post("/v1/games", "{'seed': 'tiny', 'rules': {'rows': 2, 'columns': 2}, 'moves': 'URLDDLLU'}")
                        .problem(422, "illegal-move")
                        .get("detail")
                        .asText())
                .contains("position 8", "after the end");
        assertThat(api.post("/v1/games", "{'seed': 'hello', 'moves': 'D'}")
                        .problem(422, "illegal-move")
                        .get("detail")
                        .asText())
                .contains("position 1", "changes nothing");
        api.post("/v1/games", "{'moves': 'L 2'}").problem(400, "unknown-direction");
        api.post("/v1/games", "{'moves': ['left']}").invalid("moves");
        api.post("/v1/games", Map.of("moves", "L".repeat(Game.MAX_MOVES + 1))).invalid("moves");
    }
}
