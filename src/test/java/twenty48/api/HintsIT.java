package twenty48.api;

import static org.assertj.core.api.Assertions.assertThat;
import static twenty48.harness.Json.json;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import twenty48.harness.Answer;
import twenty48.harness.Api;
import twenty48.harness.Clients;
import twenty48.harness.HttpTest;
import twenty48.harness.Players;
import twenty48.harness.Server;

class HintsIT extends HttpTest {
    private static final String GRID = "[[2, 0, 0, 0], [4, 2, 0, 0], [16, 8, 4, 0], [128, 64, 8, 2]]";

    @ParameterizedTest
    @ValueSource(strings = {"low", "MEDIUM", "high"})
    void aHintDependsOnThePositionAndRulesButNotTheSeed(String effort) {
        String rules = "'merge': 'once-per-line', 'fourPercent': 40";
        JsonNode hint = api.post(
                        "/v1/positions/hint", "{'grid': %s, %s, 'effort': '%s'}".formatted(GRID, rules, effort))
                .ok();

        for (String seed : List.of("one", "other")) {
            String id = api.start("{'seed': '%s', 'grid': %s, 'rules': {%s}}".formatted(seed, GRID, rules));
            assertThat(api.get("/v1/games/" + id + "/hint?effort=" + effort).ok())
                    .isEqualTo(hint);
        }
        assertThat(hint.get("direction").asText()).isIn("up", "right");
        assertThat(hint.at("/values/left").isNull()).isTrue();
        assertThat(api.post("/v1/positions/hint", "{'grid': %s, 'effort': '%s'}".formatted(GRID, effort))
                        .ok())
                .isNotEqualTo(hint);
    }

    @Test
    void followingTheHintsWinsAGame() {
        Api client = api.pooled();
        JsonNode game = client.create("{'seed': 'hinted', 'rules': {'target': 512}}");
        String id = game.get("id").asText();

        while (!game.get("won").asBoolean()) {
            JsonNode result = client.move(
                            id,
                            client.get("/v1/games/" + id + "/hint?effort=low")
                                    .ok()
                                    .get("direction")
                                    .asText())
                    .ok();
            assertThat(result.get("moved").asBoolean()).isTrue();
            game = result.get("game");
        }
    }

    @Test
    void aGameThatHasEndedHasNoHint() {
        String resigned = api.start("{}");
        api.post("/v1/games/" + resigned + "/resign").ok();

        for (String id : List.of(resigned, api.start("{'grid': [[2, 4], [4, 2]]}"))) {
            assertThat(api.get("/v1/games/" + id + "/hint").ok())
                    .isEqualTo(json(
                            "{'direction': null, 'values': {'up': null, 'down': null, 'left': null, 'right': null}}"));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{}",
                "{'grid': [[2, 0]]}",
                "{'grid': [[2, 0], [3, 0]]}",
                "{'grid': [[0, 0], [0, 0]]}",
                "{'grid': [[2, 0], [0]]}",
                "{'grid': [[2, 0], [0, 0]], 'merge': 'x'}"
            })
    void aBadGridGetsTheSameErrorAsInAPreview(String body) {
        assertThat(api.post("/v1/positions/hint", body).problem(400, "invalid-request"))
                .isEqualTo(api.post("/v1/positions/preview", body).json());
    }

    @Test
    void aBadEffortOrChanceIsNamed() {
        api.get("/v1/games/" + api.start("{}") + "/hint?effort=max").invalid("effort");
        api.post("/v1/positions/hint", "{'grid': " + GRID + ", 'effort': 2}").invalid("effort");
        api.post("/v1/positions/hint", "{'grid': " + GRID + ", 'fourPercent': 101}")
                .invalid("fourPercent");
    }

    @Test
    void aFloodIsRefusedWhileMovesGoOn() {
        Server flooded = new Server().with("TWENTY48_HEAVY_THREADS", 1).with("TWENTY48_MAX_WAITING_HEAVY_WORK", 2);
        try (flooded;
                Players players = new Players(flooded.start())) {
            List<Answer> answers = Clients.run(
                    40,
                    client -> flooded.api()
                            .pooled()
                            .post("/v1/positions/hint", "{'grid': " + GRID + ", 'effort': 'high'}"));

            assertThat(answers).extracting(Answer::status).containsOnly(200, 503);
            assertThat(answers)
                    .filteredOn(answer -> answer.status() == 503)
                    .allSatisfy(answer -> answer.problem(503, "overloaded"));
            players.awaitMoves(50);
            players.stopAndVerify(flooded);
        }
    }
}
