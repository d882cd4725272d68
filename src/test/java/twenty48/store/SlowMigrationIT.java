package twenty48.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.sql.Connection;
import java.time.Duration;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import twenty48.harness.Database;
import twenty48.harness.Server;

/** Lasts over a minute, because by default Flyway gives up on another replica's lock after 50 seconds. */
@Tag("postgres")
class SlowMigrationIT {
    @Test
    void newReplicasWaitForAMigrationAndOldOnesCanWriteMeanwhile() throws Exception {
        Database database = Database.fresh();
        Flyway.configure()
                .dataSource(database.url(), null, null)
                .locations("filesystem:src/main/resources/db/postgresql")
                .target("1")
                .load()
                .migrate();

        try (Connection backup = database.begin("lock table game in access share mode");
                Server first = new Server(database).launch();
                Server second = new Server(database).launch()) {
            await().atMost(Duration.ofSeconds(60))
                    .until(() ->
                            database.number("select count(*) from pg_stat_activity where wait_event = 'PgSleep'") == 1);
            await().during(Duration.ofSeconds(60))
                    .atMost(Duration.ofSeconds(90))
                    .untilAsserted(() -> {
                        database.execute("set lock_timeout = '3s'; update game set version = version");
                        assertThat(database.number("select count(*) from flyway_schema_history"))
                                .isOne();
                    });
            backup.rollback();

            second.awaitReady().api.game(first.awaitReady().api.start("{}"));
        }
    }
}
