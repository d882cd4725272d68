package twenty48.game;

import org.jspecify.annotations.Nullable;
import twenty48.game.history.RecordedMove;

/** A game after a move, with its record unless it changed nothing. */
public record MoveOutcome(Game game, @Nullable RecordedMove move) {}
