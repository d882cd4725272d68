package twenty48.play.watching;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import twenty48.Settings;
import twenty48.admission.RefusalCounts;
import twenty48.admission.RefusalCounts.Why;
import twenty48.outcome.Refusal;

/** The open event streams, of games and contests alike, within the operator's limit. */
@Singleton
final class Streams {
    private final RefusalCounts refusals;
    private final Semaphore room;
    private final Map<Object, Runnable> endsByWatch = new ConcurrentHashMap<>();
    private volatile boolean stopping;

    Streams(MeterRegistry registry, RefusalCounts refusals, Settings settings) {
        this.refusals = refusals;
        this.room = new Semaphore(settings.maxStreams());
        Gauge.builder("twenty48.streams", endsByWatch, Map::size)
                .description("Open event streams")
                .register(registry);
    }

    /** Shows the first event once there is room. */
    void open(Object watch, Runnable showFirst, Runnable end) {
        if (!room.tryAcquire()) {
            refusals.count("streams", Why.FULL);
            throw Refusal.overloaded("event streams");
        }
        endsByWatch.put(watch, end);
        showFirst.run();
        if (stopping) {
            end.run();
        }
    }

    void close(Object watch) {
        if (endsByWatch.remove(watch) != null) {
            room.release();
        }
    }

    /** A stop waits for open requests, and streams never end by themselves. */
    void stop(@Observes ShutdownDelayInitiatedEvent event) {
        stopping = true;
        endsByWatch.values().forEach(Runnable::run);
    }
}
