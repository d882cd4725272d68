package twenty48.api;

import static org.assertj.core.api.Assertions.assertThat;
import static twenty48.harness.Json.json;

import com.fasterxml.jackson.databind.JsonNode;
import org.junit.jupiter.api.Test;
import twenty48.harness.HttpTest;
import twenty48.harness.Json;

class UndoIT extends HttpTest {
    @Test
    void theSameMoveAfterAnUndoDrawsTheSameSpawn() {
        String id = api.start("{}");
        String direction = api.game(id).at("/legalMoves/0").asText();
        JsonNode first = api.move(id, direction).ok();

        api.undo(id, 1).ok();
        JsonNode second = api.move(id, direction).ok();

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
        assertThat(api.move(id, "right").ok().get("game").properties())
                .containsAll(
                        json("{'status': 'over', 'won': true, 'score': 2057}").properties());

        JsonNode after = api.post("/v1/games/" + id + "/undo").ok();

        String[] changed = {"version", "undoCount", "updatedAt"};
        assertThat(Json.without(after, changed)).isEqualTo(Json.without(before, changed));
        assertThat(api.move(id, "right").ok().get("reachedTarget").asBoolean()).isTrue();
    }

    @Test
    void aRefusedUndoChangesNothing() {
        JsonNode game = api.create("{'seed': 'hello', 'moves': 'LR'}");
        String id = game.get("id").asText();

        api.undo(id, 3).problem(409, "nothing-to-undo");
        api.undo(id, Integer.MAX_VALUE).problem(409, "nothing-to-undo");
        api.undo(id, 0).invalid("steps");
        api.post("/v1/games/" + id + "/undo?expectedVersion=1").problem(409, "version-conflict");
        api.undo(game.get("watchId").asText(), 1).problem(403, "read-only");
        assertThat(api.game(id)).isEqualTo(game);

        api.post("/v1/games/" + id + "/resign").ok();
        api.undo(id, 1).problem(409, "game-finished");
    }
}
