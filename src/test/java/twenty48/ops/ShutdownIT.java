package twenty48.ops;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.sql.Connection;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import twenty48.harness.Answer;
import twenty48.harness.Api;
import twenty48.harness.Clients;
import twenty48.harness.Players;
import twenty48.harness.Server;

class ShutdownIT {
    @Test
    void readinessGoesDownFirstAndEachAcceptedRequestIsAnswered() throws Exception {
        try (Server server = new Server().with("QUARKUS_SHUTDOWN_DELAY", "2s").start()) {
            Api api = server.api();
            List<String> ids = IntStream.range(0, 32)
                    .mapToObj(i -> api.start("{'seed': 'hello'}"))
                    .toList();
            String spare = api.start("{}");

            try (Connection blocker = server.database().blockWrites();
                    Clients<Answer> movers =
                            new Clients<>(ids.size(), i -> api.pooled().move(ids.get(i), "left"))) {
                await().until(() -> server.metric("twenty48_queue_depth") > 0);
                server.signal("TERM");
                await().until(() ->
                        server.management().raw("GET", "/q/health/ready").status() == 503);
                api.game(spare);

                await().until(() -> server.log().contains("Waiting for HTTP requests to complete"));
                blocker.rollback();
                movers.results().forEach(Answer::ok);
            }
            server.awaitExit();
            assertThat(server.database().number("select sum(move_count) from game"))
                    .isEqualTo(ids.size());
        }
    }

    @Test
    void aRestartUnderLoadLosesNothingAndLogsNoFault() {
        try (Server server = new Server().start();
                Players players = new Players(server)) {
            players.awaitMoves(500);
            server.stop();
            server.start();
            players.awaitMoves(100);
            players.stopAndVerify(server);
            assertThat(server.log()).doesNotContain("ERROR", "Storage is unavailable");
        }
    }
}
