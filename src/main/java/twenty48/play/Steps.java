package twenty48.play;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import twenty48.game.Game;
import twenty48.game.MoveOutcome;
import twenty48.game.Status;
import twenty48.game.history.Chunk;
import twenty48.game.history.RecordedMove;
import twenty48.outcome.Attempt;
import twenty48.outcome.Refusal;
import twenty48.play.admission.Cost;
import twenty48.play.admission.Ticket;
import twenty48.rules.Direction;
import twenty48.store.Change;
import twenty48.store.GameWriter;
import twenty48.store.StoredGame;

/** Makes one move in each of many games, as a vector environment does. */
@Singleton
public final class Steps {
    /** How much old history one request's restarts may delete, but for the game that takes it past this. */
    private static final int MAX_CHUNKS_CLEARED = 8_000;

    private final GameWriter writer;
    private final Clock clock;

    Steps(GameWriter writer, Clock clock) {
        this.writer = writer;
        this.clock = clock;
    }

    public CompletionStage<List<Attempt<Step>>> step(
            Ticket ticket, List<StepOrder> orders, boolean restart, boolean afterstates) {
        ticket.charge(orders.size() + (afterstates ? Cost.ofMoves(Direction.ALL.size() * orders.size()) : 0));
        Instant now = clock.instant();
        AtomicInteger cleared = new AtomicInteger();
        List<Change<Step>> changes = orders.stream()
                .map(order -> new Change<>(
                        order.id().watchId(), 1, stored -> step(stored, order, now, restart ? cleared : null)))
                .toList();
        return writer.changeAll(changes, ticket::isAbandoned).thenApply(steps -> {
            ticket.charge(Cost.ofChunks(cleared.get()));
            return steps;
        });
    }

    private static Step step(StoredGame stored, StepOrder order, Instant asked, @Nullable AtomicInteger cleared) {
        order.id().forWriting();
        Game game = stored.get();
        Instant now = game.notBeforeLastChange(asked);
        try {
            game.expect(order.expectedVersion());
            if (cleared == null || !game.setup().isCasual() || game.status() == Status.PLAYING) {
                MoveOutcome outcome = game.move(order.direction(), now);
                RecordedMove move = outcome.move();
                return new Step(stored.put(outcome.game()), move == null ? 0 : move.points(), move != null, null);
            }
        } catch (Refusal conflict) {
            return new Step(game, 0, false, conflict);
        }
        if (cleared.get() >= MAX_CHUNKS_CLEARED) {
            throw Refusal.overloaded("restarts of long games in one request");
        }
        cleared.addAndGet(Chunk.numberOf(game.moveCount()));
        return new Step(stored.restart(now), 0, false, null);
    }
}
