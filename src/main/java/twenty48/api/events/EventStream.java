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
import java.util.function.Supplier;
import twenty48.api.http.Exchange;
import twenty48.api.http.internals.Connections;

/**
 * One client's server-sent events. It writes to the response itself, because only that tells whether the client keeps
 * up. A client that has not taken one event is sent no other, and is dropped at the deadline for stalls.
 */
final class EventStream {
    private static final int HEARTBEATS_PER_DEADLINE = 4;

    private final RoutingContext context;
    private final HttpServerResponse response;
    private final ObjectMapper mapper;

    private final Duration stallDeadline;
    private final CompletableFuture<Void> ended = new CompletableFuture<>();
    private volatile Future<Void> lastWrite = Future.succeededFuture();
    private volatile long lastWriteAt;

    EventStream(RoutingContext context, ObjectMapper mapper, Duration stallDeadline) {
        this.stallDeadline = stallDeadline;
        this.context = context;
        this.response = context.response();
        this.mapper = mapper;
    }

    /** Streams until the returned stage completes, after which the framework ends the response. */
    CompletionStage<Void> keepOpen(Runnable unsubscribe) {
        // From here on the limit on streams applies, and the lane is free for others.
        Exchange.of(context).end();
        long heartbeat =
                context.vertx().setPeriodic(stallDeadline.toMillis() / HEARTBEATS_PER_DEADLINE, timer -> beat());
        context.addEndHandler(closed -> end());
        if (response.closed() || context.request().method().equals(HttpMethod.HEAD)) {
            end();
        }
        return ended.thenRun(() -> {
                    context.vertx().cancelTimer(heartbeat);
                    unsubscribe.run();
                })
                .minimalCompletionStage();
    }

    private void beat() {
        if (!lastWrite.isComplete() && System.nanoTime() - lastWriteAt > stallDeadline.toNanos()) {
            Connections.drop(context);
        }
        offerText(":\n\n");
    }

    /** Writes the events, unless the client has yet to take the last. */
    boolean offer(Supplier<String> events) {
        return lastWrite.isComplete() && offerText(events.get());
    }

    /** @param fields the lines before the data */
    String event(String fields, Object data) {
        try {
            return fields + "\ndata: " + mapper.writeValueAsString(data) + "\n\n";
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    void deleted() {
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

    void end() {
        ended.complete(null);
    }
}
