package twenty48.play;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionStage;
import java.util.stream.IntStream;
import twenty48.game.Game;
import twenty48.game.MoveListOutcome;
import twenty48.identity.GameId;
import twenty48.identity.PlayId;
import twenty48.identity.WatchId;
import twenty48.outcome.Attempt;
import twenty48.outcome.Reason;
import twenty48.outcome.Refusal;
import twenty48.play.admission.Cost;
import twenty48.play.admission.Ticket;
import twenty48.store.Change;
import twenty48.store.GameReader;
import twenty48.store.GameWriter;

/** Reads, plays and deletes many games at the cost of one statement or one transaction. */
@Singleton
public final class Batches {
    private final GameReader reader;
    private final GameWriter writer;
    private final Clock clock;

    Batches(GameReader reader, GameWriter writer, Clock clock) {
        this.reader = reader;
        this.writer = writer;
        this.clock = clock;
    }

    public List<Attempt<Game>> read(Ticket ticket, List<GameId> ids) {
        ticket.charge(ids.size());
        Map<WatchId, Attempt<Game>> found =
                reader.findAll(ids.stream().map(GameId::watchId).distinct().toList());
        return ids.stream()
                .map(id -> Attempt.of(() -> found.getOrDefault(id.watchId(), Attempt.refused(Refusal.gameNotFound()))
                        .orThrow()
                        .shownTo(id)))
                .toList();
    }

    public CompletionStage<List<Attempt<MoveListOutcome>>> move(Ticket ticket, List<MoveOrder> orders) {
        Instant now = clock.instant();
        return changeAll(
                ticket, orders.stream().map(order -> order.toChange(now)).toList());
    }

    /** Returns how many of the games there were. */
    public CompletionStage<Integer> delete(Ticket ticket, List<PlayId> ids) {
        if (reader.anyIsInContest(ids.stream().map(PlayId::watchId).toList())) {
            throw new Refusal(Reason.IN_CONTEST, "One of the games is a contest's, so none was deleted.");
        }
        List<Change<Integer>> changes = ids.stream()
                .map(id -> new Change<>(
                        id.watchId(), 1, stored -> stored.exists() && !stored.isInContest() ? stored.remove() : 0))
                .toList();
        return changeAll(ticket, changes).thenApply(attempts -> {
            // The answer has no place for one game's problem, and deleting again does no harm.
            int[] rows = attempts.stream()
                    .mapToInt(attempt -> attempt.fold(count -> count, Batches::someAreLeft))
                    .toArray();
            ticket.charge(Cost.ofChunks(IntStream.of(rows).sum()));
            return (int) IntStream.of(rows).filter(count -> count > 0).count();
        });
    }

    private <T> CompletionStage<List<Attempt<T>>> changeAll(Ticket ticket, List<Change<T>> changes) {
        ticket.charge(changes.stream().mapToInt(Change::weight).sum());
        return writer.changeAll(changes, ticket::isAbandoned);
    }

    private static Integer someAreLeft(Refusal refusal) {
        throw new Refusal(refusal.reason(), "Some of the games could not be deleted in time. Send the request again.");
    }
}
