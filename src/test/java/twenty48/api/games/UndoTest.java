package twenty48.api.games;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.is;
import static twenty48.harness.Expect.hasFields;
import static twenty48.harness.Expect.invalid;
import static twenty48.harness.Expect.ok;
import static twenty48.harness.Expect.problem;
import static twenty48.harness.Json.json;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;
import twenty48.harness.HttpTest;
import twenty48.harness.Json;

@QuarkusTest
public class UndoTest extends HttpTest {
    @Test
    void theSameMoveAfterAnUndoDrawsTheSameSpawn() {
        String id = api.start("{}");
        String direction = api.game(id).at("/legalMoves/0").asText();
        JsonNode first = ok(api.move(id, direction));

        given().post("/v1/games/{id}/undo?steps=1", id).then().statusCode(200);
        JsonNode second = ok(api.move(id, direction));

        assertThat(Json.without(second, "game")).isEqualTo(Json.without(first, "game"));
        assertThat(second.get("game").properties())
                .containsAll(
                        json("{'version': 3, 'moveCount': 1, 'undoCount': 1}").properties());
    }

    @Test
    void anUndoTakesBackAWinAndTheEnd() {
        JsonNode before = api.create(
                "{'seed': 'both', 'rules': {'fourPercent': 0}, 'grid': [[1024, 1024], [8, 16]], 'score': 9}");
        String id = before.get("id").asText();
        given().post("/v1/games/{id}/moves/right", id)
                .then()
                .statusCode(200)
                .body(hasFields("/game", "{'status': 'over', 'won': true, 'score': 2057}"));

        JsonNode after = ok(api.post("/v1/games/" + id + "/undo"));

        String[] changed = {"version", "undoCount", "updatedAt"};
        assertThat(Json.without(after, changed)).isEqualTo(Json.without(before, changed));
        given().post("/v1/games/{id}/moves/right", id).then().statusCode(200).body("reachedTarget", is(true));
    }

    @Test
    void aRefusedUndoChangesNothing() {
        JsonNode game = api.create("{'seed': 'hello', 'moves': 'LR'}");
        String id = game.get("id").asText();

        given().post("/v1/games/{id}/undo?steps=3", id).then().spec(problem(409, "nothing-to-undo"));
        given().post("/v1/games/{id}/undo?steps={steps}", id, Integer.MAX_VALUE)
                .then()
                .spec(problem(409, "nothing-to-undo"));
        given().post("/v1/games/{id}/undo?steps=0", id).then().spec(invalid("steps"));
        given().post("/v1/games/{id}/undo?expectedVersion=1", id).then().spec(problem(409, "version-conflict"));
        given().post("/v1/games/{id}/undo?steps=1", game.get("watchId").asText())
                .then()
                .spec(problem(403, "read-only"));
        assertThat(api.game(id)).isEqualTo(game);

        given().post("/v1/games/{id}/resign", id).then().statusCode(200);
        given().post("/v1/games/{id}/undo?steps=1", id).then().spec(problem(409, "game-finished"));
    }
}
