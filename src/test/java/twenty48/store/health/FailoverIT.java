package twenty48.store.health;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import twenty48.harness.Database;
import twenty48.harness.Postgres;
import twenty48.harness.Server;
import twenty48.scenarios.Players;

@Tag("postgres")
class FailoverIT {
    @Test
    void onlyThePrimaryIsUsedAndItsSuccessorHasEveryAcknowledgedMove() throws IOException {
        try (Postgres primary = new Postgres().start();
                Postgres standby = primary.synchronousStandby();
                Server server = new Server(standbyFirst(standby, primary)).start();
                Players players = new Players(server.api)) {
            players.awaitMoves(500);
            assertThat(players.failures()).isZero();

            primary.crash();
            await().until(() -> players.failures() > 0);
            Database successor = standby.database("postgres");
            successor.execute("select pg_promote()");

            players.awaitMoves(500);
            players.stopAndVerify(server.api);
            assertThat(successor.number("select sum(move_count) from game")).isGreaterThanOrEqualTo(1_000);
        }
    }

    private static Database standbyFirst(Postgres standby, Postgres primary) {
        return Database.postgres(
                "jdbc:postgresql://127.0.0.1:" + standby.port + ",127.0.0.1:" + primary.port + "/postgres", "postgres");
    }
}
