package twenty48.store;

import static org.assertj.core.api.Assertions.assertThat;
import static twenty48.harness.Expect.problem;

import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import twenty48.harness.Players;
import twenty48.harness.Postgres;
import twenty48.harness.Server;

@Tag("postgres")
class OutageIT {
    @Test
    void theServerOutlastsACrashOfPostgresAndLosesNothing() throws IOException {
        try (Postgres postgres = new Postgres().start();
                Server server = new Server(postgres.newDatabase()).start();
                Players players = new Players(server.api)) {
            String id = server.api.start("{}");
            players.awaitMoves(500);

            postgres.crash();
            server.api.move(id, "left").then().spec(problem(503, "storage-unavailable"));
            server.api.get("/v1/games/" + id).then().spec(problem(503, "storage-unavailable"));
            server.api.post("/v1/games").then().spec(problem(503, "storage-unavailable"));
            assertThat(server.management.get("/q/health/ready").statusCode()).isEqualTo(200);

            postgres.start();
            players.awaitMoves(500);
            players.stopAndVerify(server.api);
            assertThat(server.log()).contains("Storage is unavailable").doesNotContain("\"level\":\"ERROR\"");
        }
    }
}
