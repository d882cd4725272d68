package twenty48.play.watching;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import twenty48.Settings;
import twenty48.admission.Chores;
import twenty48.admission.RefusalCounts;
import twenty48.admission.RefusalCounts.Why;
import twenty48.game.Game;
import twenty48.identity.WatchId;
import twenty48.outcome.Attempt;
import twenty48.outcome.Refusal;
import twenty48.store.games.GameReader;

/**
 * Tells readers of changes made through any replica, by reading all watched games in one query a tick. Nothing is
 * queued for a reader that falls behind: it is offered the latest state again at the next tick.
 */
@Singleton
public final class Watchers {

    private static final Duration TICK = Duration.ofMillis(400);

    private final GameReader reader;
    private final RefusalCounts refusals;
    private final Semaphore room;
    private final Map<Watch, Long> shownVersions = new ConcurrentHashMap<>();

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

    /** A tick that fails leaves the streams open, and they catch up when the database is back. */
    void start(@Observes StartupEvent event, Chores chores) {
        chores.repeat(TICK, this::tick);
    }

    /** A stop waits for open requests, and streams never end by themselves. */
    void stop(@Observes ShutdownDelayInitiatedEvent event) {
        stopping = true;

        shownVersions.keySet().forEach(watch -> watch.end().run());
    }

    private void tick() {
        Map<Watch, Long> watches = new HashMap<>(shownVersions);
        if (watches.isEmpty()) {
            return;
        }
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
    }

    private void show(Watch watch, Game game) {
        if (watch.offer().test(game)) {
            shownVersions.replace(watch, game.version());
        }
    }
}
