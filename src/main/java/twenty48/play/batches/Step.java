package twenty48.play.batches;

import org.jspecify.annotations.Nullable;
import twenty48.game.Game;
import twenty48.outcome.Refusal;

/**
 * What one game of a step came to.
 *
 * @param refusal why it was not moved, where the client may still see the game
 */
public record Step(
        Game game, long points, boolean moved, @Nullable Refusal refusal) {}
