package twenty48.store.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.util.Collections;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import twenty48.harness.Client;
import twenty48.harness.Database;
import twenty48.harness.Manual;
import twenty48.harness.Server;
import twenty48.scenarios.ReleasedFormat;

/** Follows the manual on an empty database of a Citus coordinator with two workers or more, and migrates there. */
@Tag("postgres")
@EnabledIfSystemProperty(
        named = "citus.url",
        matches = ".+",
        disabledReason = "Give a coordinator's JDBC URL in -Dcitus.url")
class CitusIT {
    @Test
    void everythingWorksWithTheGamesSpreadOverWorkers() throws Exception {
        Database citus =
                Database.postgres(System.getProperty("citus.url"), System.getProperty("citus.user", "postgres"));
        ReleasedFormat format = new ReleasedFormat(3);
        format.storeIn(citus);
        citus.execute(Manual.block("docs/deployment.md", "sql", "create_distributed_table"));
        try (Server migrating = format.serverOn(citus).start()) {
            format.assertSameAnswers(migrating.api);
        }
        assertThat(
                        citus.number(
                                "select count(distinct nodeport || nodename) from citus_shards where table_name = 'game'::regclass"))
                .isGreaterThan(1);

        try (Server server = new Server(citus).start()) {
            double before = await().until(() -> server.management.metric("twenty48_storage_bytes"), size -> size > 0);
            Client filler = server.api.withNewKey();
            filler.startAll(Collections.nCopies(1_000, Map.of()));
            // Long enough for a measurement to replace the server's own estimate.
            await().atMost(Duration.ofSeconds(40))
                    .during(Duration.ofSeconds(5))
                    .until(() -> server.management.metric("twenty48_storage_bytes") > before + 200_000);
            filler.delete("/v1/me");
        }
        Workout.assertEveryStatementWorks(citus, citus);
    }
}
