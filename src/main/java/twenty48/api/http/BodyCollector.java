package twenty48.api.http;

import static jakarta.ws.rs.core.MediaType.APPLICATION_JSON;

import io.vertx.core.Handler;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.core.HttpHeaders;
import java.util.concurrent.atomic.AtomicLong;
import twenty48.api.problem.Rejection;
import twenty48.game.Refusal;

/** Reads each body into memory, within a limit for one and a budget for all that are being served. */
final class BodyCollector implements Handler<RoutingContext> {
    private static final int MAX_BYTES = 4 << 20;
    private static final long BUDGET_BYTES = 4L * MAX_BYTES;

    /** Bodies up to this size are outside the budget, so that large uploads cannot shut out ordinary play. */
    private static final int SMALL_BYTES = 16 << 10;

    private static final String KEY = BodyCollector.class.getName();
    private static final byte[] NONE = {};

    private final AtomicLong held = new AtomicLong();

    static byte[] take(RoutingContext context) {
        Buffer body = context.remove(KEY);
        return body == null ? NONE : body.getBytes();
    }

    @Override
    public void handle(RoutingContext context) {
        HttpServerRequest request = context.request();
        // Bodies are JSON whatever they claim, so that a bare curl -d works.
        request.headers().set(HttpHeaders.CONTENT_TYPE, APPLICATION_JSON);
        long declared = declaredLength(request);
        if (declared == 0 || request.isEnded()) {
            context.next();
        } else if (declared > MAX_BYTES) {
            refuse(context, Rejection.forStatus(413));
        } else {
            new Upload(context).start();
        }
    }

    /** The length of the body, or -1 if only its end will tell. */
    private static long declaredLength(HttpServerRequest request) {
        String length = request.getHeader(HttpHeaders.CONTENT_LENGTH);
        if (length != null) {
            return Long.parseLong(length);
        }
        return request.headers().contains("Transfer-Encoding") ? -1 : 0;
    }

    /** The client may stop sending halfway, after which the connection is of no use for another request. */
    private static void refuse(RoutingContext context, RuntimeException reason) {
        context.response().putHeader("Connection", "close");
        context.fail(reason);
    }

    private final class Upload {
        private final RoutingContext context;
        private final Buffer body = Buffer.buffer();
        private int charged;

        Upload(RoutingContext context) {
            this.context = context;
        }

        void start() {
            HttpServerRequest request = context.request();
            if ("100-continue".equalsIgnoreCase(request.getHeader("Expect"))) {
                context.response().writeContinue();
            }
            context.addEndHandler(ended -> held.addAndGet(-charged));
            request.handler(this::append)
                    .endHandler(end -> context.put(KEY, body).next())
                    .resume();
        }

        private void append(Buffer part) {
            int length = body.length() + part.length();
            if (length > MAX_BYTES) {
                refuse(context, Rejection.forStatus(413));
            } else if (length > SMALL_BYTES && !charge(part.length())) {
                refuse(context, Refusal.overloaded("large bodies"));
            } else {
                body.appendBuffer(part);
            }
        }

        private boolean charge(int bytes) {
            charged += bytes;
            return held.addAndGet(bytes) <= BUDGET_BYTES;
        }
    }
}
