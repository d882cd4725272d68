package twenty48.api.events;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.vertx.core.Future;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.core.HttpHeaders;
import jakarta.ws.rs.core.MediaType;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import twenty48.api.http.internals.Connections;
import twenty48.api.json.GameJson;
import twenty48.game.Game;
import twenty48.identity.GameId;
import twenty48.play.watching.Watch;
import twenty48.play.watching.Watchers;

/**
 * One client's server-sent events. It writes to the response itself, because only that tells whether the client keeps
 * up. A client that has not taken one event is sent no other, and is dropped at the deadline for stalls.
 */
final class EventStream {
    private static final int HEARTBEATS_PER_DEADLINE = 4;

    private final RoutingContext context;
    private final HttpServerResponse response;
    private final ObjectMapper mapper;
    private final GameId id;
    private final Duration stallDeadline;
    private final CompletableFuture<Void> ended = new CompletableFuture<>();
    private volatile Future<Void> lastWrite = Future.succeededFuture();
    private volatile long lastWriteAt;

    EventStream(RoutingContext context, ObjectMapper mapper, GameId id, Duration stallDeadline) {
        this.stallDeadline = stallDeadline;
        this.context = context;
        this.response = context.response();
        this.mapper = mapper;
        this.id = id;
    }

    /** Streams until the returned stage completes, after which the framework ends the response. */
    CompletionStage<Void> follow(Watchers watchers, Game present) {
        Watch watch = new Watch(id.watchId(), present.createdAt(), this::offer, this::deleted, this::end);
        watchers.add(watch, present);
        long heartbeat =
                context.vertx().setPeriodic(stallDeadline.toMillis() / HEARTBEATS_PER_DEADLINE, timer -> beat());
        context.addEndHandler(closed -> end());
        if (response.closed() || context.request().method().equals(HttpMethod.HEAD)) {
            end();
        }
        return ended.thenRun(() -> {
                    context.vertx().cancelTimer(heartbeat);
                    watchers.remove(watch);
                })
                .minimalCompletionStage();
    }

    private void beat() {
        if (!lastWrite.isComplete() && System.nanoTime() - lastWriteAt > stallDeadline.toNanos()) {
            Connections.drop(context);
        }
        offerText(":\n\n");
    }

    private boolean offer(Game game) {
        if (!lastWrite.isComplete()) {
            return false;
        }
        try {
            return offerText("event: game\nid: " + game.version() + "\ndata: "
                    + mapper.writeValueAsString(GameJson.of(id, game)) + "\n\n");
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void deleted() {
        if (offerText("event: deleted\ndata: {}\n\n")) {
            end();
        }
    }

    private boolean offerText(String text) {
        try {
            if (ended.isDone() || !lastWrite.isComplete()) {
                return false;
            }
            if (!response.headWritten()) {
                response.setChunked(true)
                        .putHeader(HttpHeaders.CONTENT_TYPE, MediaType.SERVER_SENT_EVENTS)
                        .putHeader("X-Accel-Buffering", "no");
            }
            lastWriteAt = System.nanoTime();
            lastWrite = response.write(text);
            return true;
        } catch (IllegalStateException closedMeanwhile) {
            return false;
        }
    }

    private void end() {
        ended.complete(null);
    }
}
