package twenty48.api;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import twenty48.game.Game;
import twenty48.harness.Answer;
import twenty48.harness.Api;
import twenty48.harness.Clients;
import twenty48.harness.HttpTest;
import twenty48.harness.Model;
import twenty48.harness.Players;
import twenty48.rules.Merge;
import twenty48.rules.Rules;

/** The largest requests that the limits allow, on a server with a 256 MiB heap. */
class LongGameIT extends HttpTest {
    @Test
    void theLongestImportOnTheLargestBoardLeavesOthersPlayingAndIsThenFull() {
        Model model = new Model("long", new Rules(16, 16, 2048, 10, 2, Merge.CLASSIC))
                .playAtRandom(Game.MAX_MOVES, new Random(1));
        Api client = api.pooled();

        JsonNode game;
        try (Players others = new Players(server);
                Clients<JsonNode> importer = new Clients<>(1, unused -> client.create(model.request()))) {
            others.awaitMoves(50);
            assertThat(importer.finished())
                    .as("others moved while the import ran")
                    .isZero();
            others.stopAndVerify(server);
            game = importer.results().get(0);
        }

        String id = game.get("id").asText();
        String direction = game.at("/legalMoves/0").asText();
        model.assertMatches(game);
        assertThat(client.get("/v1/games/" + id + "/replay")
                        .ok()
                        .get("moves")
                        .asText()
                        .equals(model.letters()))
                .isTrue();
        assertThat(client.get("/v1/games/" + id + "/moves?after=1999000&limit=1000")
                        .ok()
                        .get("nextAfter")
                        .asInt())
                .isEqualTo(1_999_125);
        client.move(id, direction).problem(409, "move-limit-reached");

        client.undo(id, 1).ok();
        assertThat(client.play(id, "LURDLURD").at("/problem/code").asText()).isEqualTo("move-limit-reached");
        assertThat(client.game(id).get("moveCount").asInt()).isEqualTo(Game.MAX_MOVES - 1);
        client.delete("/v1/games/" + id).expect(204);
    }

    @Test
    void manyOfTheLargestBodiesAtOnceAreEachAnswered() {
        Map<String, String> body = Map.of("seed", "hello", "moves", "D ".repeat(Game.MAX_MOVES));

        List<Answer> answers = Clients.run(40, client -> api.pooled().post("/v1/games", body));

        assertThat(answers)
                .extracting(answer -> answer.json().get("code").asText())
                .isSubsetOf("illegal-move", "overloaded");
        api.pooled().post("/v1/games", body).problem(422, "illegal-move");
    }
}
