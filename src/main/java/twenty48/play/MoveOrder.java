package twenty48.play;

import twenty48.game.GameId;
import twenty48.game.Guard;
import twenty48.game.Moves;

/** Moves to play in one game of a batch. */
public record MoveOrder(GameId id, Moves moves, Guard guard) {}
