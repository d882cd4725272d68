package twenty48.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import twenty48.harness.Api;
import twenty48.harness.Database;
import twenty48.harness.Events;
import twenty48.harness.Model;
import twenty48.harness.Server;
import twenty48.rules.Direction;

class EventsIT {
    private static final int MAX_STREAMS = 5;
    private static final Server watched = new Server().with("TWENTY48_MAX_STREAMS", MAX_STREAMS);

    /** Only PostgreSQL has replicas. */
    private static final Server played = Database.POSTGRES ? new Server(watched.database()) : watched;

    @BeforeAll
    static void start() {
        Stream.of(watched, played).distinct().map(Server::launch).toList().forEach(Server::awaitReady);
    }

    @AfterEach
    void everyStreamIsLetGoQuietly() {
        await().until(() -> watched.metric("twenty48_streams") == 0);
        assertThat(watched.log()).doesNotContain("ERROR", "WARN");
    }

    @AfterAll
    static void stop() {
        played.close();
        watched.close();
    }

    @Test
    void aWatcherSeesMovesTheEndAnUndoAndTheDeletion() throws IOException {
        Api api = played.api();
        JsonNode game = api.create("{'seed': 'tiny', 'rules': {'rows': 2, 'columns': 2}}");
        String id = game.get("id").asText();
        String watchId = game.get("watchId").asText();

        try (Events events = new Events(watched.api(), watchId)) {
            assertThat(events.nextGame()).isEqualTo(api.game(watchId));
            for (Runnable change :
                    List.<Runnable>of(() -> api.move(id, "up"), () -> api.play(id, "RLDDLL"), () -> api.undo(id, 2))) {
                change.run();
                assertThat(events.nextGame()).isEqualTo(api.game(watchId));
            }
            api.delete("/v1/games/" + id).expect(204);
            assertThat(events.next()).isEqualTo("event: deleted\ndata: {}");
            assertThat(events.next()).isEmpty();
        }
        api.get("/v1/games/" + watchId + "/events").problem(404, "game-not-found");
    }

    @Test
    void versionsOnlyRiseAndTheLastAlwaysArrives() throws IOException {
        Api api = played.api().pooled();
        String id = api.start(Map.of("rules", Model.ROOMY));

        try (Events events = new Events(watched.api(), id)) {
            IntStream.range(0, 300)
                    .forEach(i -> api.move(id, Direction.ALL.get(i % 4)).ok());
            JsonNode last = api.game(id);
            for (JsonNode seen = events.nextGame(); !seen.equals(last); ) {
                JsonNode next = events.nextGame();
                assertThat(next.get("version").asInt())
                        .isGreaterThan(seen.get("version").asInt());
                seen = next;
            }
        }
    }

    @Test
    void streamsAreBoundedAndOneThatVanishesGivesBackItsPlace() throws IOException {
        String id = watched.api().start("{}");
        List<Socket> stalled = new ArrayList<>();
        for (int i = 0; i < MAX_STREAMS; i++) {
            stalled.add(openWithoutReading(id));
        }
        await().until(() -> watched.metric("twenty48_streams") == MAX_STREAMS);

        watched.api().get("/v1/games/" + id + "/events").problem(503, "overloaded");
        played.api().play(id, "LURD");

        for (Socket socket : stalled) {
            socket.setSoLinger(true, 0);
            socket.close();
        }
        IntStream.range(0, 50).forEach(i -> vanishAtOnce(id));
    }

    @Test
    void aQuietStreamGetsAComment() throws IOException {
        try (Events events = new Events(watched.api(), watched.api().start("{}"))) {
            events.nextGame();

            assertThat(events.next()).isEqualTo(":");
        }
    }

    /** A reader that stalls is sent nothing either, but its buffers would take minutes to fill. */
    @Test
    void aStreamThatIsSentNothingIsDroppedAtTheIdleTimeout() throws IOException {
        try (Server server =
                        new Server().with("QUARKUS_HTTP_IDLE_TIMEOUT", "3s").start();
                Events events = new Events(server.api(), server.api().start("{}"))) {
            events.nextGame();

            assertThat(events.next()).isEmpty();
            await().until(() -> server.metric("twenty48_streams") == 0);
        }
    }

    @Test
    void openStreamsDoNotHoldUpAStop() throws IOException {
        String id = watched.api().start("{}");
        try (Events events = new Events(watched.api(), id);
                Socket stalled = openWithoutReading(id)) {
            await().until(() -> watched.metric("twenty48_streams") == 2);

            watched.stop();

            assertThat(events.nextGame().get("id").asText()).isEqualTo(id);
            assertThat(events.next()).isEmpty();
            assertThat(new String(stalled.getInputStream().readAllBytes(), UTF_8))
                    .as("the last chunk")
                    .endsWith("0\r\n\r\n");
        } finally {
            watched.kill();
            watched.start();
        }
    }

    private static void vanishAtOnce(String id) {
        try {
            openWithoutReading(id).close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Socket openWithoutReading(String id) throws IOException {
        Socket socket = watched.api().connect();
        socket.getOutputStream()
                .write(("GET /v1/games/" + id + "/events HTTP/1.1\r\nHost: localhost\r\n\r\n").getBytes(UTF_8));
        return socket;
    }
}
