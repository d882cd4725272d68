package twenty48.play;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import twenty48.game.Game;
import twenty48.game.Guard;
import twenty48.game.MoveListOutcome;
import twenty48.game.MoveOutcome;
import twenty48.game.history.Chunk;
import twenty48.identity.GameId;
import twenty48.identity.PlayId;
import twenty48.outcome.Reason;
import twenty48.outcome.Refusal;
import twenty48.play.admission.Cost;
import twenty48.play.admission.Ticket;
import twenty48.rules.Direction;
import twenty48.store.Change;
import twenty48.store.GameReader;
import twenty48.store.GameWriter;
import twenty48.store.StoredGame;

/** Reads and plays one game. */
@Singleton
public final class GamePlay {
    private final GameReader reader;
    private final GameWriter writer;
    private final Clock clock;

    GamePlay(GameReader reader, GameWriter writer, Clock clock) {
        this.reader = reader;
        this.writer = writer;
        this.clock = clock;
    }

    public Game get(GameId id) {
        return reader.find(id.watchId()).orElseThrow(Refusal::gameNotFound).shownTo(id);
    }

    public CompletionStage<MoveOutcome> move(Ticket ticket, PlayId id, Direction direction, Guard guard) {
        return change(
                ticket,
                id,
                1,
                stored -> stored.guarded(guard, game -> {
                    MoveOutcome outcome = game.move(direction, clock.instant());
                    stored.put(outcome.game());
                    return outcome;
                }));
    }

    public CompletionStage<MoveListOutcome> play(Ticket ticket, MoveOrder order) {
        Change<MoveListOutcome> change = order.toChange(clock.instant());
        ticket.charge(change.weight() - 1);
        return writer.change(change, ticket::isAbandoned);
    }

    public CompletionStage<Game> undo(Ticket ticket, PlayId id, int steps, Guard guard) {
        // It replays half a chunk on average, and deletes those after it.
        int cost = Cost.ofMoves(Chunk.CAPACITY / 2) + Cost.ofChunks(Chunk.numberOf(Math.min(steps, Game.MAX_MOVES)));
        return change(
                        ticket,
                        id,
                        cost,
                        stored -> stored.guarded(
                                guard, game -> stored.put(game.undo(steps, stored::storedChunk, clock.instant()))))
                .thenApply(game -> {
                    ticket.charge(cost - 1);
                    return game;
                });
    }

    public CompletionStage<Game> resign(Ticket ticket, PlayId id, Guard guard) {
        return change(ticket, id, 1, stored -> stored.guarded(guard, game -> stored.put(game.resign(clock.instant()))));
    }

    public CompletionStage<Void> delete(Ticket ticket, PlayId id, @Nullable Long expectedVersion) {
        return change(ticket, id, 1, stored -> {
                    if (stored.isInContest()) {
                        throw new Refusal(Reason.IN_CONTEST);
                    }
                    if (expectedVersion != null) {
                        stored.get().expect(expectedVersion);
                    }
                    return stored.remove();
                })
                .thenAccept(rows -> ticket.charge(Cost.ofChunks(rows)));
    }

    private <T> CompletionStage<T> change(Ticket ticket, PlayId id, int weight, Function<StoredGame, T> command) {
        return writer.change(new Change<>(id.watchId(), weight, command), ticket::isAbandoned);
    }
}
