package twenty48.store;

import java.util.function.Function;
import twenty48.identity.WatchId;
import twenty48.outcome.Refusal;

/**
 * What to do to one game. The command may throw a {@link Refusal} only before it has changed anything.
 *
 * @param weight the command's cost, where a single move is 1
 */
public record Change<T>(WatchId game, int weight, Function<StoredGame, T> command) {}
