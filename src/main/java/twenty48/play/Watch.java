package twenty48.play;

import java.util.function.Predicate;
import twenty48.game.Game;
import twenty48.game.WatchId;

/**
 * One reader's interest in a game.
 *
 * @param offer shows the reader a game, or returns false if it is not ready for more
 * @param deleted tells the reader that the game is gone
 * @param end lets the reader go
 */
public record Watch(WatchId game, Predicate<Game> offer, Runnable deleted, Runnable end) {}
