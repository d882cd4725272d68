package twenty48.admission;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.github.bucket4j.Bucket;
import java.time.Duration;
import twenty48.Settings;
import twenty48.admission.RefusalCounts.Why;
import twenty48.outcome.Reason;
import twenty48.outcome.Refusal;

/** The operator's limits for each client address: requests a second and work a second, each with a second's burst. */
final class ClientLimits {
    /** Bounds the memory. A client that is forgotten starts afresh. */
    private static final int MAX_CLIENTS = 20_000;

    private final int requestsPerSecond;
    private final int workPerSecond;
    private final RefusalCounts refusals;
    private final Cache<String, Bucket> requests =
            Caffeine.newBuilder().maximumSize(MAX_CLIENTS).build();
    private final Cache<String, Bucket> work =
            Caffeine.newBuilder().maximumSize(MAX_CLIENTS).build();

    ClientLimits(Settings settings, RefusalCounts refusals) {
        this.requestsPerSecond = settings.rateLimitPerSecond();
        this.workPerSecond = settings.workLimitPerSecond();
        this.refusals = refusals;
    }

    void admit(String client) {
        if (requestsPerSecond > 0
                && !bucket(requests, client, requestsPerSecond).tryConsume(1)) {
            refusals.count("requests", Why.CLIENT_LIMIT);
            throw new Refusal(Reason.RATE_LIMITED);
        }
        requireNoDebt(client, 0);
        charge(client, Cost.OF_REQUEST);
    }

    /** {@code own} is what this request has been charged already, which must not count against it. */
    void requireNoDebt(String client, int own) {
        long balance = workPerSecond > 0 ? bucket(work, client, workPerSecond).getAvailableTokens() : 0;
        if (balance + own < 0) {
            refusals.count("work", Why.CLIENT_LIMIT);
            throw Refusal.inDebt("work", -Math.floorDiv(balance, workPerSecond));
        }
    }

    void charge(String client, long cost) {
        if (workPerSecond > 0 && cost > 0) {
            bucket(work, client, workPerSecond).consumeIgnoringRateLimits(cost);
        }
    }

    private static Bucket bucket(Cache<String, Bucket> buckets, String client, int perSecond) {
        return buckets.get(
                client,
                key -> Bucket.builder()
                        .addLimit(limit -> limit.capacity(perSecond)
                                .refillGreedy(Math.min(perSecond, 1_000_000_000), Duration.ofSeconds(1)))
                        .build());
    }
}
