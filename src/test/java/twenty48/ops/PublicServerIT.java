package twenty48.ops;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static twenty48.harness.Expect.ok;
import static twenty48.harness.Expect.problem;

import io.restassured.response.Response;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import twenty48.harness.Client;
import twenty48.harness.Server;
import twenty48.harness.TestClock;
import twenty48.scenarios.RankedGames;

/** The operator's limits on what strangers may store. */
class PublicServerIT {
    private static final Instant START = Instant.parse("2026-03-01T12:00:00Z");
    private static final Map<String, Object> THOUSAND = Map.of("items", Collections.nCopies(1_000, Map.of()));

    private final TestClock clock = TestClock.fresh();

    @Test
    void aFullServerRefusesOnlyWhatIsNewUntilDeletesMakeRoom() throws IOException {
        try (Server server = new Server().with("TWENTY48_MAX_STORAGE", "300K").start()) {
            Client me = server.api.withNewKey();
            Client filler = server.api.withNewKey();
            String game = me.start("{'seed': 'hello', 'requestId': 'mine'}");
            me.startIn("/v1/contests/daily");

            filler.post("/v1/batch/games", THOUSAND).then().statusCode(201);
            await().until(() -> filler.post("/v1/batch/games", THOUSAND).statusCode() == 507);

            await().untilAsserted(() -> {
                assertThat(server.management.metric("twenty48_storage_bytes")).isGreaterThan(300 << 10);
                filler.post("/v1/contests", "{'title': 't'}").then().spec(problem(507, "storage-full"));
                server.api.withNewKey().join("/v1/contests/daily").then().spec(problem(507, "storage-full"));
            });
            ok(me.move(game, "left"));
            ok(me.post("/v1/games", "{'requestId': 'mine'}"));
            ok(me.join("/v1/contests/daily"));
            await().until(() -> filler.delete("/v1/me").statusCode() == 204);
            await().atMost(Duration.ofSeconds(40))
                    .until(() -> me.post("/v1/games").statusCode() == 201);
        }
    }

    @Test
    void anAddressHasADailyAllowanceAndTablesAreLimitedToTheLists() throws IOException {
        clock.set(START);
        Client listed = new Client(0).withNewKey();
        try (Server server = new Server()
                .with(TestClock.SETTING, clock.file())
                .with("TWENTY48_STORAGE_LIMIT_PER_DAY", "300k")
                .with("TWENTY48_LEADERBOARDS", "Global, my-app")
                .with("TWENTY48_CONTEST_OWNERS", listed.playerId())
                .with("TWENTY48_MCP_MAX_MOVES", 1)
                .start()) {
            Client api = server.api;
            String game = api.start(RankedGames.tiny("p", "global"));
            api.post("/v1/games", RankedGames.tiny("p", "other")).then().spec(problem(403, "not-allowed"));
            api.withKey(listed.key()).contest("{'title': 't'}");
            api.withNewKey().post("/v1/contests", "{'title': 't'}").then().spec(problem(403, "not-allowed"));
            String twoMoves =
                    "{'jsonrpc': '2.0', 'id': 1, 'method': 'tools/call', 'params': {'name': 'move', 'arguments': {'id': '"
                            + game + "', 'moves': 'LR'}}}";
            assertThat(api.post("/mcp", twoMoves).asString()).contains("at most 1 moves");

            api.post("/v1/batch/games", THOUSAND).then().statusCode(201);

            Response refused = api.post("/v1/games");
            refused.then().spec(problem(429, "rate-limited"));
            ok(api.move(game, "left"));
            clock.set(START.plusSeconds(Long.parseLong(refused.header("Retry-After"))));
            api.create("{}");
        }
    }

    @Test
    void eachRetentionTakesItsOwnKindAndNoTableWithAFuture() throws IOException {
        clock.set(START);
        try (Server server = new Server()
                .with(TestClock.SETTING, clock.file())
                .with("TWENTY48_RETENTION", "1d")
                .with("TWENTY48_OWNED_RETENTION", "5d")
                .with("TWENTY48_TABLE_RETENTION", "3d")
                .start()) {
            Client me = server.api.withNewKey();
            String keyless = "/v1/games/" + server.api.start("{}");
            String owned = "/v1/games/" + me.start("{}");
            String idle = me.contest("{'title': 'idle'}");
            String played = me.contest("{'title': 'played'}");
            String ended = me.contest("{'title': 'ended', 'roundSeconds': 60, 'repeat': true, 'lastRound': 2}");
            List<String> kept = List.of(
                    "/v1/contests/daily",
                    me.contest("{'title': 'league', 'roundSeconds': 60, 'repeat': true}"),
                    me.contest("{'title': 'long', 'roundSeconds': 9999999}"));
            String inIdle = "/v1/games/" + me.startIn(idle);
            Stream.of("idle", "played").forEach(table -> RankedGames.fill(me, table, "p", 1));

            awaitGoneOnDay(2, me, keyless);
            me.startIn(played);
            RankedGames.fill(me, "played", "p", 1);
            awaitGoneOnDay(4, me, idle, inIdle, ended);

            await().until(() ->
                    server.database.values("select leaderboard from result").equals(List.of("played", "played")));
            Stream.of(owned, played).forEach(uri -> ok(me.get(uri)));
            awaitGoneOnDay(6, me, owned, played);
            kept.forEach(uri -> ok(me.get(uri)));
        }
    }

    private void awaitGoneOnDay(int day, Client api, String... uris) {
        clock.set(START.plus(Duration.ofDays(day)));
        await().until(() -> Stream.of(uris).allMatch(uri -> api.get(uri).statusCode() == 404));
    }
}
