package twenty48.game;

import org.jspecify.annotations.Nullable;

/** A game after a move, with its record unless it changed nothing. */
public record MoveOutcome(Game game, @Nullable RecordedMove move) {}
