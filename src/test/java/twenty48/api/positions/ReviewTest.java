package twenty48.api.positions;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.hamcrest.Matchers.is;
import static twenty48.harness.Expect.invalid;
import static twenty48.harness.Expect.ok;
import static twenty48.harness.Expect.problem;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import twenty48.harness.HttpTest;
import twenty48.harness.Json;
import twenty48.harness.Model;
import twenty48.rules.Rules;

@QuarkusTest
public class ReviewTest extends HttpTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        [[256, 64, 8], [128, 2, 4], [8, 2, 0]] | up   | 2627
        [[128, 64, 8, 2], [16, 8, 4, 0]]       | down | 1320
        [[128, 16], [64, 8], [8, 4], [2, 0]]   | right | 1320
        """)
    void aHintOnASmallBoardIsNearTheExactSolution(String grid, String best, double exact) {
        JsonNode hint = ok(api.post("/v1/positions/hint", "{'grid': " + grid + ", 'effort': 'high'}"));

        assertThat(hint.get("direction").asText()).isEqualTo(best);
        assertThat(hint.at("/expected/" + best).asDouble()).isCloseTo(exact, within(0.15 * exact));
    }

    @Test
    void aGamesReviewIsThatOfItsPositions() {
        String game = "/v1/games/"
                + api.start(new Model("review", Rules.DEFAULT)
                        .playAtRandom(50, new Random(1))
                        .request());
        JsonNode history = ok(api.get(game + "/moves?after=10&limit=30"));
        List<Map<String, JsonNode>> decisions = IntStream.range(0, 30)
                .mapToObj(i -> Map.of(
                        "grid",
                        history.at(i == 0 ? "/start/grid" : "/items/" + (i - 1) + "/grid"),
                        "played",
                        history.at("/items/" + i + "/direction")))
                .toList();

        JsonNode review = ok(api.get(game + "/review?after=10&limit=30"));

        assertThat(review.get("nextAfter").asInt()).isEqualTo(40);
        assertThat(review.at("/items/0/number").asInt()).isEqualTo(11);
        assertThat(review.get("items"))
                .map(item -> Json.without(item, "number", "luck"))
                .containsExactlyElementsOf(ok(api.post("/v1/positions/review", Map.of("items", decisions)))
                        .get("items"));
        assertThat(review.get("items"))
                .anyMatch(item -> item.get("loss").asDouble() > 0)
                .allSatisfy(item -> {
                    JsonNode expected = item.get("expected");
                    assertThat(item.get("loss").asDouble())
                            .isNotNegative()
                            .isEqualTo(expected.get(item.get("best").asText()).asDouble()
                                    - expected.get(item.get("played").asText()).asDouble());
                });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'rows': 5",
                "'tiles': 'fibonacci'",
                "'fourPercent': 11",
                "'merge': 'once-per-line'",
                "'walls': [{'row': 0, 'column': 0}]"
            })
    void withoutAModelOnlyTheBestIsKnown(String rule) {
        String id = api.start("{'seed': 'hello', 'rules': {" + rule + "}}");
        api.play(id, "LR");

        JsonNode item = ok(api.get("/v1/games/" + id + "/review")).at("/items/0");

        assertThat(Json.without(item, "played", "best"))
                .isEqualTo(Json.json("{'number': 1, 'expected': null, 'loss': null, 'luck': null}"));
        assertThat(ok(api.get("/v1/games/" + id + "/hint?effort=low"))
                        .get("expected")
                        .isNull())
                .isTrue();
    }

    @Test
    void badInputNamesItsPlace() {
        api.post("/v1/positions/review", "{'items': []}").then().spec(invalid("items"));
        api.post("/v1/positions/review", "{'items': [{'grid': [[2, 0], [0, 3]]}]}")
                .then()
                .spec(invalid("items[0].grid[1][1]"));
        api.post(
                        "/v1/positions/review",
                        "{'items': [{'grid': [[2, 0], [0, 0]]}, {'grid': [[2, 0], [0, 0]], 'played': 'up'}]}")
                .then()
                .spec(problem(422, "illegal-move"))
                .body("errors[0].field", is("items[1].played"));
        api.get("/v1/games/" + api.start("{}") + "/review?after=1").then().spec(invalid("after"));
    }
}
