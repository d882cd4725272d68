package twenty48.store.games;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import twenty48.admission.Chores;
import twenty48.contest.Announcement;
import twenty48.game.Game;
import twenty48.game.RoundPhase;
import twenty48.game.Status;
import twenty48.identity.PlayerId;
import twenty48.identity.WatchId;
import twenty48.store.commit.Tasks;
import twenty48.store.health.DatabaseHealth;
import twenty48.store.outbox.Outbox;

/** Announces the end of each game that has a key: with the write that ends it, or once its clock or its round has. */
@Singleton
final class GameEndings {
    private static final int AT_ONCE = 500;

    private final OwnedGameRepository owned;
    private final GameRepository games;
    private final Outbox outbox;
    private final Tasks tasks;
    private final DatabaseHealth health;
    private final Clock clock;

    GameEndings(
            OwnedGameRepository owned,
            GameRepository games,
            Outbox outbox,
            Tasks tasks,
            DatabaseHealth health,
            Clock clock) {
        this.owned = owned;
        this.games = games;
        this.outbox = outbox;
        this.tasks = tasks;
        this.health = health;
        this.clock = clock;
    }

    boolean areAnnounced() {
        return outbox.isOn();
    }

    /** For new games, which an import may have played to their end. */
    void followNew(List<GameToStore> stored) {
        outbox.add(stored.stream()
                .filter(each -> each.owner() != null && each.game().status() != Status.PLAYING)
                .map(each -> new Announcement.GameEnded(requireNonNull(each.owner()), each.game()))
                .toList());
    }

    /** For games that have just been written, before any is deleted. */
    void follow(List<StoredGame> written) {
        List<Game> ended =
                written.stream().flatMap(stored -> stored.endings.stream()).toList();
        Map<WatchId, OwnedGameRepository.Owner> owners = ended.isEmpty()
                ? Map.of()
                : owned.ownersOf(ended.stream().map(Game::watchId).toList());
        List<Announcement> announcements = new ArrayList<>();
        for (Game game : ended) {
            OwnedGameRepository.Owner owner = owners.get(game.watchId());
            // The sweep has announced a game that was cut short, unless its deadline is still there.
            if (owner != null && (!game.isCutShort() || owner.endsAt() != null)) {
                announcements.add(new Announcement.GameEnded(new PlayerId(owner.ownerId()), game));
            }
        }
        outbox.add(announcements);
        for (StoredGame stored : written) {
            if (stored.wasRestarted() && stored.exists() && stored.get().setup().endsAt() != null) {
                owned.update(
                        "endsAt = ?1 where watchId = ?2",
                        requireNonNull(OwnedGameEntity.endOf(stored.get())),
                        stored.id().bits());
            }
        }
    }

    /** Runs without a receiver too, so that one which is set later does not hear of what happened before. */
    void start(@Observes StartupEvent event, Chores chores) {
        chores.repeat(Duration.ofSeconds(2), () -> {
            for (int found = AT_ONCE; found == AT_ONCE; ) {
                found = sweep();
            }
        });
    }

    /** Waits until no replica takes moves any more, so that an announced score is final. */
    private int sweep() {
        Instant now = clock.instant();
        long cutoff = now.minus(RoundPhase.REVEAL_DELAY).toEpochMilli();
        Map<WatchId, PlayerId> due = health.readInBulk(() -> owned.endingBy(cutoff, AT_ONCE)).stream()
                .collect(toMap(row -> new WatchId(row.watchId()), row -> new PlayerId(row.ownerId())));
        if (due.isEmpty()) {
            return 0;
        }
        return tasks.await(due.size(), tally -> {
            tasks.catchUp();
            // Locks the rows before the games are read, so that none is announced after its erasure.
            int taken = owned.update(
                    "endsAt = null where watchId in ?1 and endsAt <= ?2", GameRepository.keys(due.keySet()), cutoff);
            if (taken > 0 && outbox.isOn()) {
                outbox.add(games.load(due.keySet(), now).values().stream()
                        .flatMap(game -> game.toOptional().stream())
                        .filter(Game::isCutShort)
                        .map(game -> new Announcement.GameEnded(requireNonNull(due.get(game.watchId())), game))
                        .toList());
            }
            return due.size();
        });
    }
}
