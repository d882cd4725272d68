package twenty48.play;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;
import twenty48.Settings;
import twenty48.game.Game;
import twenty48.identity.WatchId;
import twenty48.outcome.Attempt;
import twenty48.outcome.Refusal;
import twenty48.store.Chores;
import twenty48.store.GameReader;
import twenty48.store.RefusalCounts;
import twenty48.store.RefusalCounts.Why;
import twenty48.store.StorageUnavailable;

/**
 * Tells readers of changes made through any replica, by reading all watched games in one query a tick. Nothing is
 * queued for a reader that falls behind: it is offered the latest state again at the next tick.
 */
@Singleton
public final class Watchers {
    private static final Logger LOG = Logger.getLogger(Watchers.class);
    private static final long TICK_MILLIS = 400;

    private final GameReader reader;
    private final RefusalCounts refusals;
    private final Semaphore room;
    private final Map<Watch, Long> shownVersions = new ConcurrentHashMap<>();
    private @Nullable Future<?> ticks;
    private volatile boolean stopping;

    Watchers(GameReader reader, MeterRegistry registry, RefusalCounts refusals, Settings settings) {
        this.refusals = refusals;
        this.reader = reader;
        this.room = new Semaphore(settings.maxStreams());
        Gauge.builder("twenty48.streams", shownVersions, Map::size)
                .description("Open event streams")
                .register(registry);
    }

    /** Shows the present state at once, and later ones until the watch is removed. */
    public void add(Watch watch, Game present) {
        if (!room.tryAcquire()) {
            refusals.count("streams", Why.FULL);
            throw Refusal.overloaded("event streams");
        }
        shownVersions.put(watch, Long.MAX_VALUE);
        show(watch, present);
        if (stopping) {
            watch.end().run();
        }
    }

    public void remove(Watch watch) {
        if (shownVersions.remove(watch) != null) {
            room.release();
        }
    }

    /** Uses Quarkus's executor, as its scheduler has no period under a second. */
    void start(@Observes StartupEvent event, ScheduledExecutorService executor, Chores chores) {
        ticks = executor.scheduleWithFixedDelay(
                () -> chores.run(this::tick), TICK_MILLIS, TICK_MILLIS, TimeUnit.MILLISECONDS);
    }

    /** A stop waits for open requests, and streams never end by themselves. */
    void stop(@Observes ShutdownDelayInitiatedEvent event) {
        stopping = true;
        requireNonNull(ticks).cancel(false);
        shownVersions.keySet().forEach(watch -> watch.end().run());
    }

    private void tick() {
        Map<Watch, Long> watches = new HashMap<>(shownVersions);
        if (watches.isEmpty()) {
            return;
        }
        try {
            Map<WatchId, Attempt<Game>> games = reader.findAll(
                    watches.keySet().stream().map(Watch::game).distinct().toList());
            watches.forEach((watch, shown) -> {
                Attempt<Game> found = games.get(watch.game());
                Game game = found == null ? null : found.toOptional().orElse(null);
                if (found == null || (game != null && !game.createdAt().equals(watch.createdAt()))) {
                    watch.deleted().run();
                } else if (game == null) {
                    watch.end().run();
                } else if (game.version() > shown) {
                    show(watch, game);
                }
            });
        } catch (StorageUnavailable logged) {
            // The streams stay open, and catch up when the database is back.
        } catch (RuntimeException e) {
            LOG.warnf("Event streams missed a tick: %s", e);
        }
    }

    private void show(Watch watch, Game game) {
        if (watch.offer().test(game)) {
            shownVersions.replace(watch, game.version());
        }
    }
}
