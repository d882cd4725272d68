package twenty48.play;

import java.time.Instant;
import twenty48.game.Guard;
import twenty48.game.MoveListOutcome;
import twenty48.game.history.Moves;
import twenty48.identity.GameId;
import twenty48.play.admission.Cost;
import twenty48.store.Change;

/** Moves to play in one game. */
public record MoveOrder(GameId id, Moves moves, Guard guard) {
    Change<MoveListOutcome> toChange(Instant asked) {
        return new Change<>(id.watchId(), 1 + Cost.ofMoves(moves.size()), stored -> {
            id.forWriting();
            return stored.guarded(guard, game -> {
                MoveListOutcome outcome = game.play(moves, game.notBeforeLastChange(asked));
                stored.put(outcome.game());
                return outcome;
            });
        });
    }
}
