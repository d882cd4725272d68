package twenty48.store.ids;

import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.concurrent.atomic.AtomicLong;

/** Numbers a key's games and contests by their time of creation, keeping those of one millisecond in order. */
@Singleton
public final class Serials {
    private final AtomicLong last = new AtomicLong();

    public long next(Instant now) {
        long earliest = now.toEpochMilli() * 1_000;
        return last.updateAndGet(before -> Math.max(before + 1, earliest));
    }
}
