package twenty48.admission;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.TimeMeter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import twenty48.Settings;
import twenty48.admission.RefusalCounts.Why;
import twenty48.outcome.Reason;
import twenty48.outcome.Refusal;

/** The operator's bounds on the data: on all of it, and on what each address adds in a day. They refuse only what is new. */
@Singleton
public final class StorageLimits {
    /** Bounds the memory. A client that is forgotten starts afresh. */
    private static final int MAX_CLIENTS = 20_000;

    private static final Duration DAY = Duration.ofDays(1);

    private final long maxBytes;
    private final long bytesPerDay;
    private final RefusalCounts refusals;
    private final TimeMeter time;
    private final Cache<String, Bucket> allowances =
            Caffeine.newBuilder().maximumSize(MAX_CLIENTS).build();
    private final AtomicLong size = new AtomicLong();

    StorageLimits(Settings settings, RefusalCounts refusals, MeterRegistry registry, Clock clock) {
        this.maxBytes = settings.maxStorage().map(Settings::bytes).orElse(0L);
        this.bytesPerDay = settings.storageLimitPerDay().map(Settings::bytes).orElse(0L);
        this.refusals = refusals;
        this.time = new TimeMeter() {
            @Override
            public long currentTimeNanos() {
                return TimeUnit.MILLISECONDS.toNanos(clock.millis());
            }

            @Override
            public boolean isWallClockBased() {
                return true;
            }
        };
        Gauge.builder("twenty48.storage", size, AtomicLong::get)
                .baseUnit("bytes")
                .description("The size of the data, without the room that deletes have freed")
                .register(registry);
        Gauge.builder("twenty48.storage.limit", () -> maxBytes)
                .baseUnit("bytes")
                .description("TWENTY48_MAX_STORAGE, or 0")
                .register(registry);
    }

    public void measured(long bytes) {
        size.set(bytes);
    }

    /** Refuses to store something new, or counts its estimated size until the data is next measured. */
    public void claim(Caller caller, long bytes) {
        if (maxBytes > 0 && size.get() > maxBytes) {
            refusals.count("disk", Why.FULL);
            throw new Refusal(Reason.STORAGE_FULL);
        }
        if (bytesPerDay > 0) {
            Bucket allowance = allowances.get(
                    caller.address(),
                    address -> Bucket.builder()
                            .withCustomTimePrecision(time)
                            .addLimit(limit -> limit.capacity(bytesPerDay).refillGreedy(bytesPerDay, DAY))
                            .build());
            if (allowance.getAvailableTokens() <= 0) {
                refusals.count("disk", Why.CLIENT_LIMIT);
                throw Refusal.inDebt(
                        "storage",
                        1
                                + TimeUnit.NANOSECONDS.toSeconds(
                                        allowance.estimateAbilityToConsume(1).getNanosToWaitForRefill()));
            }
            allowance.consumeIgnoringRateLimits(bytes);
        }
        size.addAndGet(bytes);
    }
}
