package twenty48.api.games;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.is;
import static twenty48.harness.Expect.hasFields;
import static twenty48.harness.Expect.invalid;
import static twenty48.harness.Expect.jsonAt;
import static twenty48.harness.Expect.ok;
import static twenty48.harness.Expect.problem;
import static twenty48.harness.Json.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.quarkus.test.junit.QuarkusTest;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import twenty48.harness.HttpTest;
import twenty48.harness.Json;
import twenty48.scenarios.SharedGame;

@QuarkusTest
public class MovesTest extends HttpTest {
    @Test
    void aMoveTellsHowToAnimateIt() {
        String id = api.start("{'seed': 'hello'}");

        JsonNode result = ok(api.move(id, "left"));

        assertThat(Json.without(result, "game")).isEqualTo(json("""
                {'moved': true, 'points': 4, 'reachedTarget': false, 'spawn': {'row': 0, 'column': 0, 'value': 4}, 'slides': [
                  {'from': {'row': 3, 'column': 1}, 'to': {'row': 3, 'column': 0}, 'value': 2, 'merged': true},
                  {'from': {'row': 3, 'column': 2}, 'to': {'row': 3, 'column': 0}, 'value': 2, 'merged': true}]}"""));
        assertThat(api.game(id)).isEqualTo(result.get("game"));
    }

    @Test
    void aMoveThatChangesNothingChangesNothingAtAll() {
        JsonNode game = api.create("{'grid': [[2, 0], [0, 0]]}");

        JsonNode result = ok(api.move(game.get("id").asText(), "left"));

        assertThat(Json.without(result, "game"))
                .isEqualTo(json("{'moved': false, 'points': 0, 'slides': [], 'spawn': null, 'reachedTarget': false}"));
        assertThat(result.get("game"))
                .isEqualTo(game)
                .isEqualTo(api.game(game.get("id").asText()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"right", "RIGHT", "r", "R", "ArrowRight", "arrowright"})
    void aDirectionHasSeveralSpellings(String spelling) {
        given().post("/v1/games/{id}/moves/{direction}", api.start("{'seed': 'hello'}"), spelling)
                .then()
                .statusCode(200)
                .body("game.lastMove", is("right"));
    }

    @Test
    void onlyTheWinningMoveReachesTheTarget() {
        String id = api.start("{'grid': [[1024, 1024, 0], [0, 0, 0], [0, 0, 0]]}");

        given().post("/v1/games/{id}/moves/left", id).then().statusCode(200).body("reachedTarget", is(true));
        given().post("/v1/games/{id}/moves/down", id)
                .then()
                .statusCode(200)
                .body("reachedTarget", is(false))
                .body(hasFields("/game", "{'won': true, 'status': 'playing', 'version': 2}"));
    }

    @Test
    void aStaleVersionIsRefusedWithThePresentGame() {
        String id = api.start("{'seed': 'hello'}");
        JsonNode game = ok(api.move(id, "left?expectedVersion=0")).get("game");

        given().post("/v1/games/{id}/moves/up?expectedVersion=0", id)
                .then()
                .spec(problem(409, "version-conflict"))
                .body(jsonAt("/game", game.<ObjectNode>deepCopy().putNull("id")));

        assertThat(api.game(id)).isEqualTo(game);
    }

    @Test
    void aResignedGameTakesNoMoreAndTheVersionIsCheckedFirst() {
        String id = api.start("{}");

        JsonNode game = ok(api.post("/v1/games/" + id + "/resign"));

        assertThat(game.properties())
                .containsAll(json("{'status': 'resigned', 'version': 1, 'legalMoves': []}")
                        .properties());
        given().post("/v1/games/{id}/moves/left", id).then().spec(problem(409, "game-finished"));
        given().post("/v1/games/{id}/resign", id).then().spec(problem(409, "game-finished"));
        given().post("/v1/games/{id}/resign?expectedVersion=0", id).then().spec(problem(409, "version-conflict"));
        assertThat(api.game(id)).isEqualTo(game);
    }

    @Test
    void aGameThatIsOverTakesNoMore() {
        String id = api.start("{'grid': [[2, 4], [4, 2]]}");

        given().post("/v1/games/{id}/moves/left", id).then().spec(problem(409, "game-finished"));
        given().post("/v1/games/{id}/resign", id).then().spec(problem(409, "game-finished"));
    }

    @Test
    void simultaneousMovesApplyOneAfterAnother() {
        SharedGame.assertOneOrderOfMoves(api);
    }

    @Test
    void severalMovesGiveTheFramesThatSingleOnesWould() {
        String one = api.start("{'seed': 'hello'}");
        String several = api.start("{'seed': 'hello'}");
        String keys = "LLLDRUUU".repeat(4);

        JsonNode result = ok(api.post("/v1/games/" + several + "/moves", Map.of("moves", keys)));

        assertThat(result.get("items"))
                .hasSize(32)
                .anyMatch(item -> !item.get("moved").asBoolean());
        for (int index = 0; index < keys.length(); index++) {
            JsonNode single = ok(api.move(one, keys.charAt(index)));
            JsonNode item = result.at("/items/" + index);
            assertThat(Json.without(item, "direction", "grid", "score")).isEqualTo(Json.without(single, "game"));
            assertThat(item.get("grid")).isEqualTo(single.at("/game/grid"));
            assertThat(item.get("score")).isEqualTo(single.at("/game/score"));
        }
        assertThat(result.get("game")).isEqualTo(api.game(several));
        assertThat(result.at("/game/version")).isEqualTo(api.game(one).get("version"));
    }

    @Test
    void severalMovesStopAtTheEndAndCountOnce() {
        String moves = "/v1/games/" + api.start("{'seed': 'tiny', 'rules': {'rows': 2, 'columns': 2}}") + "/moves";
        api.post(moves + "?expectedVersion=1", "{'moves': 'U'}").then().spec(problem(409, "version-conflict"));

        JsonNode result = ok(api.post(moves + "?requestId=a&expectedVersion=0", "{'moves': 'URLDDLLURDL'}"));

        assertThat(result.get("items")).hasSize(7);
        assertThat(result.at("/game/status").asText()).isEqualTo("over");
        api.post(moves + "?requestId=a", "{'moves': 'U'}").then().spec(problem(409, "already-applied"));
        api.post(moves, "{'moves': 'U'}").then().spec(problem(409, "game-finished"));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 33})
    void aListHasOneToThirtyTwoMoves(int length) {
        api.post("/v1/games/" + api.start("{}") + "/moves", Map.of("moves", "L".repeat(length)))
                .then()
                .spec(invalid("moves"));
    }
}
