package twenty48.play;

import twenty48.game.Game;
import twenty48.game.PlayId;

/** A new game with its play ID, which cannot be looked up again. */
public record CreatedGame(PlayId id, Game game) {}
