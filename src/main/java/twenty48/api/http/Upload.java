package twenty48.api.http;

import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpVersion;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.core.HttpHeaders;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.atomic.AtomicLong;
import org.jboss.resteasy.reactive.server.core.ResteasyReactiveRequestContext;
import org.jboss.resteasy.reactive.server.spi.ServerHttpRequest;
import twenty48.game.Reason;
import twenty48.game.Refusal;

/**
 * One body as Quarkus REST reads it, counted on its way in. The framework's own collector knows no total, lets a
 * worker wait on a slow client, and ends a body that is too long with an empty 413.
 */
final class Upload implements ServerHttpRequest.ReadCallback {
    static final int MAX_BYTES = 4 << 20;

    private static final long BUDGET_BYTES = 4L * MAX_BYTES;

    /** Bodies up to this size are outside the budget, so that large uploads cannot shut out ordinary play. */
    private static final int SMALL_BYTES = 16 << 10;

    private static final AtomicLong HELD = new AtomicLong();

    private final RoutingContext context;
    private final ByteArrayOutputStream body = new ByteArrayOutputStream();
    private final CompletableFuture<byte[]> whole = new CompletableFuture<>();
    private int charged;

    private Upload(RoutingContext context) {
        this.context = context;
    }

    static CompletionStage<byte[]> read(ResteasyReactiveRequestContext rest, RoutingContext context) {
        Upload upload = new Upload(context);
        // On the event loop, so that no part can arrive between the two steps.
        rest.getContextExecutor().execute(() -> {
            context.addEndHandler(ended -> HELD.addAndGet(-upload.charged));
            rest.serverRequest().setReadListener(upload);
            rest.serverRequest().resumeRequestInput();
        });
        return upload.whole;
    }

    /** The length of the body, or -1 if only its end will tell. */
    static long declaredLength(HttpServerRequest request) {
        String length = request.getHeader(HttpHeaders.CONTENT_LENGTH);
        if (length != null) {
            return Long.parseLong(length);
        }
        return request.version() == HttpVersion.HTTP_2 || request.headers().contains("Transfer-Encoding") ? -1 : 0;
    }

    /** The client may stop sending halfway, after which an HTTP/1 connection is of no use for another request. */
    static Refusal abandon(RoutingContext context, Refusal reason) {
        if (context.request().version() != HttpVersion.HTTP_2) {
            context.response().putHeader("Connection", "close");
        }
        return reason;
    }

    @Override
    public void data(ByteBuffer part) {
        int length = body.size() + part.remaining();
        if (whole.isDone()) {
            // Discards the rest, because a client that is stalled in sending may never read the answer.
            return;
        }
        if (length > MAX_BYTES) {
            whole.completeExceptionally(abandon(context, new Refusal(Reason.BODY_TOO_LARGE)));
        } else if (length > SMALL_BYTES && !charge(part.remaining())) {
            whole.completeExceptionally(abandon(context, Refusal.overloaded("large bodies")));
        } else {
            byte[] bytes = new byte[part.remaining()];
            part.get(bytes);
            body.writeBytes(bytes);
        }
    }

    @Override
    public void done() {
        whole.complete(body.toByteArray());
    }

    private boolean charge(int bytes) {
        charged += bytes;
        return HELD.addAndGet(bytes) <= BUDGET_BYTES;
    }
}
