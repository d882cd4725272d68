package twenty48.play.erasure;

import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import twenty48.Settings;
import twenty48.admission.Caller;
import twenty48.admission.Chores;
import twenty48.game.ContestEntry;
import twenty48.game.Game;
import twenty48.game.RoundPhase;
import twenty48.identity.WatchId;
import twenty48.store.contests.ContestReader;
import twenty48.store.games.GameReader;
import twenty48.store.games.GameRepository;
import twenty48.store.games.GameWriter;

/** Deletes games that nobody has changed for a set time, except those that a table shows or still may. */
@Singleton
final class Retention {
    private static final Duration LONGEST_PAUSE = Duration.ofHours(1);
    private static final int PAGE = 500;

    private final GameReader reader;
    private final GameWriter writer;
    private final ContestReader contests;
    private final Caller sweeper = Caller.server();

    Retention(GameReader reader, GameWriter writer, ContestReader contests) {
        this.reader = reader;
        this.writer = writer;
        this.contests = contests;
    }

    void start(@Observes StartupEvent event, Settings settings, Chores chores, Clock clock) {
        settings.retention()
                .map(text -> Duration.parse((text.endsWith("d") ? "P" : "PT") + text))
                .ifPresent(keep -> chores.repeat(
                        Collections.min(List.of(keep, LONGEST_PAUSE)),
                        () -> sweep(clock.instant().minus(keep))));
    }

    void stop(@Observes ShutdownEvent event) {
        sweeper.leave();
    }

    /** Walks all games in the order of their IDs, since an index on the time would make every move dearer. */
    private void sweep(Instant cutoff) {
        List<GameRepository.LastTouch> page = reader.lastTouches(new UUID(0, 0), PAGE);
        while (!page.isEmpty() && !sweeper.hasLeft()) {
            List<WatchId> old = page.stream()
                    .filter(game -> game.updatedAt() < cutoff.toEpochMilli())
                    .map(game -> new WatchId(game.watchId()))
                    .toList();
            writer.changeAll(
                            sweeper,
                            old,
                            id -> id,
                            id -> 1,
                            (id, stored) -> isExpired(stored.get(), cutoff) ? stored.remove() : 0)
                    .toCompletableFuture()
                    .join();
            page = reader.lastTouches(page.get(page.size() - 1).watchId(), PAGE);
        }
    }

    /** Checks the time again, since a move may have come after the page was read. */
    private boolean isExpired(Game game, Instant cutoff) {
        ContestEntry entry = game.setup().contest();
        return game.updatedAt().isBefore(cutoff)
                && !game.isOnLeaderboard()
                && (entry == null
                        || (RoundPhase.at(game.readAt(), entry.closesAt()) == RoundPhase.REVEALED
                                && !contests.isStanding(entry, game.watchId())));
    }
}
