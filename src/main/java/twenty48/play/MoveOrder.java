package twenty48.play;

import org.jspecify.annotations.Nullable;
import twenty48.game.GameId;
import twenty48.game.Moves;

/** Moves to play in one game of a batch. */
public record MoveOrder(GameId id, Moves moves, @Nullable Long expectedVersion) {}
