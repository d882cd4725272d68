package twenty48.store.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.sql.Connection;
import java.time.Duration;
import java.util.Optional;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import twenty48.harness.Database;
import twenty48.harness.Server;

@Tag("postgres")
class SlowMigrationIT {
    /** By default Flyway gives up on another replica's lock after 50 tries, a second apart. */
    @Test
    void aReplicaNeverGivesUpOnAnothersMigration() {
        FluentConfiguration flyway = Flyway.configure();
        new PostgresMigration("jdbc:postgresql://127.0.0.1/unused", Optional.empty(), Optional.empty())
                .customize(flyway);

        assertThat(flyway.getLockRetryCount()).isEqualTo(-1);
    }

    @Test
    void newReplicasWaitForAMigrationAndOldOnesCanWriteMeanwhile() throws Exception {
        Database database = Database.fresh();
        database.migrateTo("1");

        try (Connection backup = database.begin("lock table game in access share mode");
                Server first = new Server(database).launch();
                Server second = new Server(database).launch()) {
            await().atMost(Duration.ofSeconds(60))
                    .until(() ->
                            database.number("select count(*) from pg_stat_activity where wait_event = 'PgSleep'") == 1);
            // For longer than the pool waits for an answer.
            await().during(Duration.ofSeconds(5)).atMost(Duration.ofSeconds(90)).untilAsserted(() -> {
                database.execute("set lock_timeout = '3s'; update game set version = version");
                assertThat(database.number("select count(*) from flyway_schema_history"))
                        .isOne();
            });
            backup.rollback();

            second.awaitReady().api.game(first.awaitReady().api.start("{}"));
        }
    }
}
