package twenty48.play;

import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.runtime.configuration.DurationConverter;
import io.quarkus.scheduler.Scheduled;
import io.quarkus.scheduler.Scheduler;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jboss.logging.Logger;
import twenty48.Settings;
import twenty48.game.Game;
import twenty48.game.RoundPhase;
import twenty48.identity.WatchId;
import twenty48.store.Change;
import twenty48.store.Chores;
import twenty48.store.GameReader;
import twenty48.store.GameWriter;
import twenty48.store.LastTouch;
import twenty48.store.StoredGame;

/** Deletes games that nobody has changed for a set time, except those that a table shows or still may. */
@Singleton
final class Retention {
    private static final Logger LOG = Logger.getLogger(Retention.class);
    private static final Duration LONGEST_PAUSE = Duration.ofHours(1);
    private static final int PAGE = 500;

    private final GameReader reader;
    private final GameWriter writer;
    private final Clock clock;
    private volatile boolean stopping;

    Retention(GameReader reader, GameWriter writer, Clock clock) {
        this.reader = reader;
        this.writer = writer;
        this.clock = clock;
    }

    void start(@Observes StartupEvent event, Settings settings, Scheduler scheduler, Chores chores) {
        settings.retention()
                .map(DurationConverter::parseDuration)
                .ifPresent(keep -> scheduler
                        .newJob("retention")
                        .setInterval(
                                Collections.min(List.of(keep, LONGEST_PAUSE)).toString())
                        .setConcurrentExecution(Scheduled.ConcurrentExecution.SKIP)
                        .setTask(execution ->
                                chores.run(() -> sweep(clock.instant().minus(keep))))
                        .schedule());
    }

    void stop(@Observes ShutdownEvent event) {
        stopping = true;
    }

    /** Walks all games in key order, since an index on the time would make every move dearer. */
    private void sweep(Instant cutoff) {
        try {
            List<LastTouch> page = reader.lastTouches(null, PAGE);
            while (!page.isEmpty() && !stopping) {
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
        // Asks again as it deletes, since a move may have come after the page was read. A damaged game stays.
        Function<StoredGame, Integer> deleteIfOld =
                stored -> stored.get().updatedAt().isBefore(cutoff) && !isSpared(stored) ? stored.remove() : 0;
        writer.changeAll(
                        ids.stream().map(id -> new Change<>(id, 1, deleteIfOld)).toList(), () -> stopping)
                .toCompletableFuture()
                .join();
    }

    private static boolean isSpared(StoredGame stored) {
        Game game = stored.get();
        return game.isOnLeaderboard()
                || (stored.isInContest() && (game.phase() != RoundPhase.REVEALED || stored.isStanding()));
    }
}
