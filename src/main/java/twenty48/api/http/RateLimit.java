package twenty48.api.http;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.github.bucket4j.Bucket;
import io.vertx.core.Handler;
import io.vertx.ext.web.RoutingContext;
import java.time.Duration;
import twenty48.game.Reason;
import twenty48.game.Refusal;

/** Allows each client address so many API requests a second, with a second's worth as a burst. */
final class RateLimit implements Handler<RoutingContext> {
    /** Bounds the memory. A client that is forgotten starts with a full bucket. */
    private static final int MAX_CLIENTS = 20_000;

    private final int perSecond;
    private final Cache<String, Bucket> buckets =
            Caffeine.newBuilder().maximumSize(MAX_CLIENTS).build();

    RateLimit(int perSecond) {
        this.perSecond = perSecond;
    }

    @Override
    public void handle(RoutingContext context) {
        if (buckets.get(context.request().remoteAddress().host(), client -> newBucket())
                .tryConsume(1)) {
            context.next();
        } else {
            context.fail(new Refusal(Reason.RATE_LIMITED));
        }
    }

    private Bucket newBucket() {
        return Bucket.builder()
                .addLimit(limit -> limit.capacity(perSecond).refillGreedy(perSecond, Duration.ofSeconds(1)))
                .build();
    }
}
