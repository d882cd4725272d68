package twenty48.play;

import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.runtime.configuration.ConfigurationException;
import io.quarkus.runtime.configuration.DurationConverter;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jboss.logging.Logger;
import twenty48.game.WatchId;
import twenty48.store.GameReader;
import twenty48.store.GameWriter;
import twenty48.store.LastTouch;

/** Deletes games that nobody has changed for a set time, except those on a leaderboard. */
@Singleton
final class Retention {
    private static final Logger LOG = Logger.getLogger(Retention.class);
    private static final Duration LONGEST_PAUSE = Duration.ofHours(1);
    private static final int PAGE = 500;

    private final GameReader reader;
    private final GameWriter writer;
    private final Clock clock;
    private final ScheduledExecutorService thread =
            Executors.newSingleThreadScheduledExecutor(task -> new Thread(task, "retention"));

    Retention(GameReader reader, GameWriter writer, Clock clock) {
        this.reader = reader;
        this.writer = writer;
        this.clock = clock;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A sweep handles its own failures.
    void start(@Observes StartupEvent event, @ConfigProperty(name = "twenty48.retention") Optional<String> setting) {
        setting.map(Retention::parse).ifPresent(keep -> {
            long pause = Math.min(keep.toMillis(), LONGEST_PAUSE.toMillis());
            thread.scheduleWithFixedDelay(() -> sweep(clock.instant().minus(keep)), 0, pause, TimeUnit.MILLISECONDS);
        });
    }

    void stop(@Observes ShutdownEvent event) {
        thread.shutdownNow();
    }

    /** Insists on a unit, because a bare 30 would be read as seconds and delete almost everything. */
    private static Duration parse(String setting) {
        if (!setting.matches("[1-9]\\d{0,5}[smhd]")) {
            throw new ConfigurationException(
                    "TWENTY48_RETENTION must be a whole number with the unit s, m, h or d, such as 30d.");
        }
        return DurationConverter.parseDuration(setting);
    }

    /** Walks all games in key order, since an index on the time would make every move dearer. */
    private void sweep(Instant cutoff) {
        try {
            List<LastTouch> page = reader.lastTouches(null, PAGE);
            while (!page.isEmpty() && !thread.isShutdown()) {
                delete(
                        page.stream()
                                .filter(touch -> touch.at().isBefore(cutoff))
                                .map(LastTouch::game)
                                .toList(),
                        cutoff);
                page = reader.lastTouches(page.get(page.size() - 1).game(), PAGE);
            }
        } catch (RuntimeException e) {
            LOG.warnf("Retention stopped early and will run again: %s", e);
        }
    }

    private void delete(List<WatchId> ids, Instant cutoff) {
        if (ids.isEmpty()) {
            return;
        }
        // Asks again under the lock, as a move may have come since the page was read.
        writer.write(
                        ids,
                        ids.size(),
                        games -> games.removeIf(
                                ids, game -> game.updatedAt().isBefore(cutoff) && !game.isOnLeaderboard()))
                .toCompletableFuture()
                .join();
    }
}
