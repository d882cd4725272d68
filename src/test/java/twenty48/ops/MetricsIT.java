package twenty48.ops;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.Socket;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import twenty48.harness.Database;
import twenty48.harness.HttpTest;
import twenty48.harness.Server;

class MetricsIT extends HttpTest {
    @Test
    void movesGamesAndGroupsAreCountedOnceStored() {
        Map<String, Double> expected = new HashMap<>(Map.of(
                "twenty48_moves_total", 1.0,
                "twenty48_games_total{event=\"created\"}", 1.0,
                "twenty48_games_total{event=\"finished\"}", 1.0,
                "twenty48_games_total{event=\"deleted\"}", 1.0,
                "twenty48_group_size_sum", 5.0,
                "twenty48_commit_seconds_count", 5.0,
                "twenty48_queue_depth", 0.0,
                "http_server_requests_seconds_count{method=\"POST\",status=\"200\",uri=\"/v1/games/{id}/moves/{direction}\"}",
                        2.0));
        expected.replaceAll((series, growth) -> server.metric(series) + growth);

        String id = api.start("{'seed': 'hello'}");
        api.move(id, "down").ok();
        api.move(id, "left").ok();
        api.post("/v1/games/" + id + "/resign").ok();
        api.delete("/v1/games/" + id).expect(204);

        await().untilAsserted(() -> expected.forEach(
                (series, value) -> assertThat(server.metric(series)).as(series).isEqualTo(value)));
    }

    @Test
    void strayAndAbandonedRequestsLeaveNoPlayId() throws IOException {
        String id = api.start("{}");
        String abandoned = "http_server_requests_seconds_count{method=\"other\",status=\"499\",uri=\"other\"}";
        double before = server.metric(abandoned);

        api.get("/v2/" + id).problem(404, "not-found");
        api.raw(id, "/v1/games/" + id);
        try (Socket socket = api.connect()) {
            socket.getOutputStream()
                    .write(("POST /v1/games/" + id + "/resign HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{")
                            .getBytes(UTF_8));
        }

        await().until(() -> server.metric(abandoned) > before);
        assertThat(server.metrics()).doesNotContainPattern(Server.PLAY_ID);
    }

    @Test
    void logsAreJsonOnPostgresAndPlainOnSqlite() {
        assertThat(server.log().lines())
                .isNotEmpty()
                .allMatch(line -> line.startsWith("{\"timestamp\":") == Database.POSTGRES);
    }

    @Test
    void aPostgresBuildKeepsHealthAndMetricsOffThePublicPort() {
        for (String path : List.of("/q/health/live", "/q/health/ready", "/q/metrics")) {
            assertThat(server.management().get(path).status()).isEqualTo(200);
            assertThat(api.get(path).status()).isEqualTo(Database.POSTGRES ? 404 : 200);
        }
    }
}
