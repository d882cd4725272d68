package twenty48.api.positions;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static twenty48.harness.Expect.invalid;
import static twenty48.harness.Expect.jsonAt;
import static twenty48.harness.Expect.ok;
import static twenty48.harness.Expect.problem;
import static twenty48.harness.Json.json;
import static twenty48.harness.Json.quoted;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import twenty48.harness.HttpTest;
import twenty48.harness.Json;
import twenty48.hint.Hint;

@QuarkusTest
@Tag("slow")
public class HintsTest extends HttpTest {
    private static final String GRID = "[[2, 0, 0, 0], [4, 2, 0, 0], [16, 8, 4, 0], [128, 64, 8, 2]]";

    @ParameterizedTest
    @ValueSource(strings = {"low", "MEDIUM", "high"})
    void aHintDependsOnThePositionAndRulesButNotTheSeed(String effort) {
        String rules = "'merge': 'once-per-line', 'fourPercent': 40";
        JsonNode hint =
                ok(api.post("/v1/positions/hint", "{'grid': %s, %s, 'effort': '%s'}".formatted(GRID, rules, effort)));

        for (String seed : List.of("one", "other")) {
            String id = api.start("{'seed': '%s', 'grid': %s, 'rules': {%s}}".formatted(seed, GRID, rules));
            given().get("/v1/games/{id}/hint?effort={effort}", id, effort)
                    .then()
                    .statusCode(200)
                    .body(jsonAt("", hint));
        }
        assertThat(hint.get("direction").asText()).isIn("up", "right");
        assertThat(hint.at("/values/left").isNull()).isTrue();
        assertThat(ok(api.post("/v1/positions/hint", "{'grid': %s, 'effort': '%s'}".formatted(GRID, effort))))
                .isNotEqualTo(hint);
    }

    @Test
    void followingTheHintsWinsAGame() {
        JsonNode game = api.create("{'seed': 'hinted', 'rules': {'target': 512}}");
        String id = game.get("id").asText();

        while (!game.get("won").asBoolean()) {
            JsonNode result = ok(api.move(
                    id,
                    ok(api.get("/v1/games/" + id + "/hint?effort=low"))
                            .get("direction")
                            .asText()));
            assertThat(result.get("moved").asBoolean()).isTrue();
            game = result.get("game");
        }
    }

    @Test
    void aGameThatHasEndedHasNoHint() {
        String resigned = api.start("{}");
        given().post("/v1/games/{resigned}/resign", resigned).then().statusCode(200);

        for (String id : List.of(resigned, api.start("{'grid': [[2, 4], [4, 2]]}"))) {
            given().get("/v1/games/{id}/hint", id)
                    .then()
                    .statusCode(200)
                    .body(jsonAt(
                            "",
                            json("{'direction': null, 'values': NONE, 'expected': NONE, 'model': '%s'}"
                                    .formatted(Hint.MODEL)
                                    .replace("NONE", "{'up': null, 'down': null, 'left': null, 'right': null}"))));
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
        given().body(quoted(body))
                .post("/v1/positions/hint")
                .then()
                .spec(problem(400, "invalid-request"))
                .body(jsonAt("", Json.of(api.post("/v1/positions/preview", body))));
    }

    @Test
    void aBadEffortOrChanceIsNamed() {
        given().get("/v1/games/" + api.start("{}") + "/hint?effort=max").then().spec(invalid("effort"));
        given().body(quoted("{'grid': " + GRID + ", 'effort': 2}"))
                .post("/v1/positions/hint")
                .then()
                .spec(invalid("effort"));
        given().body(quoted("{'grid': " + GRID + ", 'fourPercent': 101}"))
                .post("/v1/positions/hint")
                .then()
                .spec(invalid("fourPercent"));
    }
}
