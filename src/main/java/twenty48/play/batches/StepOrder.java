package twenty48.play.batches;

import org.jspecify.annotations.Nullable;
import twenty48.identity.GameId;
import twenty48.rules.Direction;

/** One move to make in one game of a step. */
public record StepOrder(
        GameId id, Direction direction, @Nullable Long expectedVersion) {}
