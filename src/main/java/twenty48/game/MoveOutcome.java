package twenty48.game;

import org.jspecify.annotations.Nullable;

/** A game after a move, with the turn that it took unless the move changed nothing. */
public record MoveOutcome(Game game, @Nullable RecordedMove turn) {}
