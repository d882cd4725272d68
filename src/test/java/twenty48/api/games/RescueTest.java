package twenty48.api.games;

import static org.assertj.core.api.Assertions.assertThat;
import static twenty48.harness.Expect.hasFields;
import static twenty48.harness.Expect.ok;
import static twenty48.harness.Expect.problem;

import io.quarkus.test.junit.QuarkusTest;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import twenty48.harness.Client;
import twenty48.harness.HttpTest;
import twenty48.scenarios.RankedGames;

@QuarkusTest
public class RescueTest extends HttpTest {
    private static final String CORNER = "{'cells': [{'row': 0, 'column': 0}]}";

    @Test
    void aRemovalRevivesAStuckGameWhoseReplayThenImports() {
        String id = stuck(api.start("{'seed': 'hello', 'rules': {'rows': 2, 'columns': 2, 'removals': 1}}"));
        api.post("/v1/games/" + id + "/swap", "{'cells': [{'row': 0, 'column': 0}, {'row': 0, 'column': 1}]}")
                .then()
                .spec(problem(409, "game-finished"));

        api.post("/v1/games/" + id + "/remove", CORNER)
                .then()
                .body(hasFields("", "{'status': 'playing', 'endReason': null}"));
        stuck(id);
        api.post("/v1/games/" + id + "/remove", CORNER).then().spec(problem(409, "game-finished"));
        assertThat(api.create(ok(api.get("/v1/games/" + id + "/replay"))).get("grid"))
                .isEqualTo(api.game(id).get("grid"));
    }

    @Test
    void nothingRevivesAContestsGameOrOneWhoseTimeIsUp() {
        Client player = api.withNewKey();
        String rules = "'rules': {'rows': 2, 'columns': 2, 'removals': 1, 'seconds': 60}";
        String entered = stuck(player.startIn(player.contest("{'title': 't', " + rules + "}")));
        String timed = stuck(api.start("{" + rules + "}"));

        api.post("/v1/games/" + entered + "/remove", CORNER).then().spec(problem(409, "game-finished"));
        clock.set(Instant.now().plusSeconds(61));
        api.post("/v1/games/" + timed + "/remove", CORNER).then().spec(problem(409, "game-finished"));
    }

    private String stuck(String id) {
        assertThat(api.play(id, RankedGames.TO_THE_END).at("/game/endReason").asText())
                .isEqualTo("no-moves");
        return id;
    }
}
