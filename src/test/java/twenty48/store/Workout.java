package twenty48.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.hamcrest.Matchers.is;
import static twenty48.harness.Expect.ok;
import static twenty48.harness.RankedGames.TO_THE_END;
import static twenty48.harness.RankedGames.assertEntriesMatch;
import static twenty48.harness.RankedGames.tiny;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import twenty48.api.LockedRow;
import twenty48.api.WatchedGame;
import twenty48.harness.Client;
import twenty48.harness.Database;
import twenty48.harness.Model;
import twenty48.harness.SharedGame;

/** Makes two replicas run every kind of statement, for tests of what stands between them and plain PostgreSQL. */
final class Workout {
    private Workout() {}

    static void assertEveryStatementWorks(Database database, Client first, Client second) throws Exception {
        SharedGame.assertOneOrderOfMoves(first, second);
        WatchedGame.assertEveryKindOfChangeArrives(first, second);
        LockedRow.assertOnlyItsGameWaits(first, database);
        try (Rivals rivals = new Rivals(first, second)) {
            rivals.awaitMovesByEach(20);
            rivals.stopAndVerify();
            assertThat(rivals.unclear()).isZero();
        }

        String table = UUID.randomUUID().toString();
        List<String> ranked = first.startAll(Collections.nCopies(30, tiny("p", table)));
        ok(second.post(
                "/v1/batch/moves",
                Map.of(
                        "items",
                        ranked.stream()
                                .map(id -> Map.of("id", id, "moves", TO_THE_END))
                                .toList())));
        assertEntriesMatch(first, table, ranked);
        ok(first.get("/v1/leaderboards/" + table + "/entries/" + ranked.get(0)));
        first.post("/v1/batch/delete", Map.of("ids", ranked)).then().body("deleted", is(30));

        Model model = new Model(table, Model.ROOMY).playAtRandom(4_000, new Random(1));
        String id = first.start(model.request());
        model.undo(700);
        model.assertMatches(ok(second.undo(id, 700)));
        model.assertMatchesHistory(ok(first.get("/v1/games/" + id + "/moves?after=1000")), 1000);
        first.send("DELETE", "/v1/games/" + id, null).then().statusCode(204);
        await().until(() -> database.number("select count(*) from game where seed = '" + table + "'") == 0);
    }
}
