package twenty48.play;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import java.util.stream.Stream;
import twenty48.game.Game;
import twenty48.game.GameId;
import twenty48.game.MoveListOutcome;
import twenty48.game.PlayId;
import twenty48.game.Refusal;
import twenty48.game.WatchId;
import twenty48.store.GameReader;
import twenty48.store.GameWriter;
import twenty48.store.LockedGames;

/** Reads, plays and deletes many games at the cost of one statement or one transaction. */
@Singleton
public final class Batches {
    /** How many moves in memory cost as much as loading and storing one game. */
    private static final int MOVES_PER_WEIGHT = 25;

    private final GameReader reader;
    private final GameWriter writer;
    private final Clock clock;

    Batches(GameReader reader, GameWriter writer, Clock clock) {
        this.reader = reader;
        this.writer = writer;
        this.clock = clock;
    }

    public List<Attempt<Game>> read(List<GameId> ids) {
        Map<WatchId, Game> found = reader.findAll(keys(ids.stream()));
        return ids.stream()
                .map(id -> Attempt.of(
                        () -> Optional.ofNullable(found.get(id.watchId())).orElseThrow(Refusal::gameNotFound)))
                .toList();
    }

    public CompletionStage<List<Attempt<MoveListOutcome>>> move(List<MoveOrder> orders) {
        List<WatchId> locks = keys(orders.stream().map(MoveOrder::id).filter(PlayId.class::isInstance));
        int weight = orders.stream()
                .mapToInt(order -> 1 + order.moves().size() / MOVES_PER_WEIGHT)
                .sum();
        return writer.write(locks, weight, games -> {
            Instant now = clock.instant();
            return orders.stream()
                    .map(order -> Attempt.of(() -> play(games, order, now)))
                    .toList();
        });
    }

    /** Returns how many of the games there were. */
    public CompletionStage<Integer> delete(List<PlayId> ids) {
        List<WatchId> locks = keys(ids.stream());
        return writer.write(locks, locks.size(), games -> games.removeIf(locks, game -> true));
    }

    private static MoveListOutcome play(LockedGames games, MoveOrder order, Instant now) {
        MoveListOutcome played = games.get(order.id().forWriting().watchId())
                .expect(order.expectedVersion())
                .play(order.moves(), now);
        games.put(played.game());
        return played;
    }

    private static List<WatchId> keys(Stream<? extends GameId> ids) {
        return ids.map(GameId::watchId).toList();
    }
}
