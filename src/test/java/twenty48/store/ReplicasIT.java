package twenty48.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.sql.Connection;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import twenty48.harness.Answer;
import twenty48.harness.Clients;
import twenty48.harness.Database;
import twenty48.harness.Players;
import twenty48.harness.Server;
import twenty48.harness.SharedGame;

@Tag("postgres")
class ReplicasIT {
    private static final Database database = Database.fresh();
    private static final Server first = new Server(database);
    private static final Server second = new Server(database);

    @BeforeAll
    static void startTogetherOnAnEmptyDatabase() {
        first.launch();
        second.launch();
        first.awaitReady();
        second.awaitReady();
    }

    @AfterAll
    static void stop() {
        first.close();
        second.close();
    }

    @Test
    void theSchemaWasMigratedOnce() {
        assertThat(database.number("select count(*) from flyway_schema_history where version = '1'"))
                .isEqualTo(1);
    }

    @Test
    void movesThroughBothHaveOneOrder() {
        SharedGame.assertOneOrderOfMoves(first, second);
    }

    @Test
    void oneGoesOnServingWhenTheOtherIsKilled() {
        try (Players players = new Players(first, second)) {
            players.awaitMoves(500);
            first.kill();
            players.awaitMoves(200);
            players.stopAndVerify(second);
        } finally {
            first.start();
        }
    }

    /** A write waits at most five seconds for a lock, so the 200 shows that the frozen replica lost it by then. */
    @Test
    void oneGoesOnServingWhenTheOtherFreezesWhileHoldingALock() throws Exception {
        String id = first.api().start("{'seed': 'hello'}");
        try (Connection blocker = database.blockWrites();
                Clients<Answer> stuck = new Clients<>(1, client -> first.api().move(id, "left"))) {
            await().until(() -> sessions("wait_event_type = 'Lock'") == 1);
            first.signal("STOP");
            try {
                blocker.rollback();
                await().until(() -> sessions("state = 'idle in transaction' and backend_xid is not null") == 1);
                second.api().move(id, "right?expectedVersion=0").ok();
            } finally {
                first.signal("CONT");
            }
            stuck.results().get(0).problem(503, "storage-unavailable");
        }
        assertThat(first.api().game(id).get("lastMove").asText()).isEqualTo("right");
        first.api().move(id, "up?expectedVersion=1").ok();
    }

    private static long sessions(String condition) {
        return database.number(
                "select count(*) from pg_stat_activity where datname = current_database() and " + condition);
    }
}
