package twenty48.api;

import static org.assertj.core.api.Assertions.assertThat;
import static twenty48.harness.Json.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import twenty48.harness.HttpTest;
import twenty48.harness.Json;
import twenty48.harness.SharedGame;

class MovesIT extends HttpTest {
    @Test
    void aMoveTellsHowToAnimateIt() {
        String id = api.start("{'seed': 'hello'}");

        JsonNode result = api.move(id, "left").ok();

        assertThat(Json.without(result, "game")).isEqualTo(json("""
                {'moved': true, 'points': 4, 'reachedTarget': false, 'spawn': {'row': 0, 'column': 0, 'value': 4}, 'slides': [
                  {'from': {'row': 3, 'column': 1}, 'to': {'row': 3, 'column': 0}, 'value': 2, 'merged': true},
                  {'from': {'row': 3, 'column': 2}, 'to': {'row': 3, 'column': 0}, 'value': 2, 'merged': true}]}"""));
        assertThat(api.game(id)).isEqualTo(result.get("game"));
    }

    @Test
    void aMoveThatChangesNothingChangesNothingAtAll() {
        JsonNode game = api.create("{'grid': [[2, 0], [0, 0]]}");

        JsonNode result = api.move(game.get("id").asText(), "left").ok();

        assertThat(Json.without(result, "game"))
                .isEqualTo(json("{'moved': false, 'points': 0, 'slides': [], 'spawn': null, 'reachedTarget': false}"));
        assertThat(result.get("game"))
                .isEqualTo(game)
                .isEqualTo(api.game(game.get("id").asText()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"right", "RIGHT", "r", "R", "ArrowRight", "arrowright"})
    void aDirectionHasSeveralSpellings(String spelling) {
        assertThat(api.move(api.start("{'seed': 'hello'}"), spelling)
                        .ok()
                        .at("/game/lastMove")
                        .asText())
                .isEqualTo("right");
    }

    @Test
    void onlyTheWinningMoveReachesTheTarget() {
        String id = api.start("{'grid': [[1024, 1024, 0], [0, 0, 0], [0, 0, 0]]}");

        assertThat(api.move(id, "left").ok().get("reachedTarget").asBoolean()).isTrue();
        JsonNode next = api.move(id, "down").ok();
        assertThat(next.get("reachedTarget").asBoolean()).isFalse();
        assertThat(next.get("game").properties())
                .containsAll(
                        json("{'won': true, 'status': 'playing', 'version': 2}").properties());
    }

    @Test
    void aStaleVersionIsRefusedWithThePresentGame() {
        String id = api.start("{'seed': 'hello'}");
        JsonNode game = api.move(id, "left?expectedVersion=0").ok().get("game");

        JsonNode problem = api.move(id, "up?expectedVersion=0").problem(409, "version-conflict");

        assertThat(api.game(id)).isEqualTo(game);
        assertThat(problem.get("game")).isEqualTo(((ObjectNode) game).putNull("id"));
    }

    @Test
    void aResignedGameTakesNoMoreAndTheVersionIsCheckedFirst() {
        String id = api.start("{}");

        JsonNode game = api.post("/v1/games/" + id + "/resign").ok();

        assertThat(game.properties())
                .containsAll(json("{'status': 'resigned', 'version': 1, 'legalMoves': []}")
                        .properties());
        api.move(id, "left").problem(409, "game-finished");
        api.post("/v1/games/" + id + "/resign").problem(409, "game-finished");
        api.post("/v1/games/" + id + "/resign?expectedVersion=0").problem(409, "version-conflict");
        assertThat(api.game(id)).isEqualTo(game);
    }

    @Test
    void aGameThatIsOverTakesNoMore() {
        String id = api.start("{'grid': [[2, 4], [4, 2]]}");

        api.move(id, "left").problem(409, "game-finished");
        api.post("/v1/games/" + id + "/resign").problem(409, "game-finished");
    }

    @Test
    void simultaneousMovesApplyOneAfterAnother() {
        SharedGame.assertOneOrderOfMoves(server);
    }
}
