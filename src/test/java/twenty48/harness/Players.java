package twenty48.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import twenty48.rules.Direction;

/**
 * Clients that each play a game of their own without pause, as the docs advise: with {@code expectedVersion}, and
 * retrying whatever gets no clear answer. Each knows exactly which moves its game must hold.
 */
public final class Players implements AutoCloseable {
    private static final int COUNT = 16;
    private static final int MAX_MOVES = 50_000;

    private final List<Api> servers;
    private final AtomicLong acknowledged = new AtomicLong();
    private final Clients<Map.Entry<String, Model>> clients;
    private volatile boolean stopping;

    public Players(Server... replicas) {
        servers = Stream.of(replicas).map(replica -> replica.api().pooled()).toList();
        List<Model> models = IntStream.range(0, COUNT)
                .mapToObj(i -> new Model("player " + i, Model.ROOMY))
                .toList();
        List<String> ids = models.stream()
                .map(model -> servers.get(0).start(model.request()))
                .toList();
        clients = new Clients<>(COUNT, i -> play(ids.get(i), models.get(i), new Random(i)));
    }

    public void awaitMoves(int count) {
        long goal = acknowledged.get() + count;
        await().atMost(Duration.ofSeconds(60)).until(() -> acknowledged.get() >= goal || clients.finished() > 0);
    }

    /** Lets the moves in flight finish, and checks that each game holds its acknowledged moves and no others. */
    public void stopAndVerify(Server survivor) {
        stopping = true;
        for (Map.Entry<String, Model> played : clients.results()) {
            JsonNode game = survivor.api().game(played.getKey());
            played.getValue().assertMatches(game);
            assertThat(game.get("version").asInt())
                    .isEqualTo(played.getValue().moveCount())
                    .isPositive();
        }
    }

    private Map.Entry<String, Model> play(String id, Model model, Random random) throws InterruptedException {
        while (!stopping && model.moveCount() < MAX_MOVES) {
            Direction direction = model.legalMove(random);
            String uri = "/v1/games/" + id + "/moves/" + direction + "?expectedVersion=" + model.moveCount();
            model.play(direction);
            model.assertMatches(moveOnce(uri, random));
            acknowledged.incrementAndGet();
        }
        return Map.entry(id, model);
    }

    private JsonNode moveOnce(String uri, Random random) throws InterruptedException {
        for (int attempt = 0; attempt < 1_000; attempt++) {
            Optional<Answer> answer = attempt(servers.get(random.nextInt(servers.size())), uri);
            if (answer.isPresent()) {
                boolean anEarlierAttemptArrived = attempt > 0 && answer.get().status() == 409;
                return (anEarlierAttemptArrived
                                ? answer.get().problem(409, "version-conflict")
                                : answer.get().ok())
                        .get("game");
            }
            Thread.sleep(100);
        }
        throw new AssertionError("No server answered");
    }

    private static Optional<Answer> attempt(Api server, String uri) {
        try {
            return Optional.of(server.post(uri)).filter(answer -> answer.status() != 503);
        } catch (UncheckedIOException noAnswer) {
            return Optional.empty();
        }
    }

    @Override
    public void close() {
        clients.close();
    }
}
