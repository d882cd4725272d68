package twenty48.contest;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import twenty48.identity.PlayerId;
import twenty48.identity.WatchId;

/**
 * A player's best game in a round, finished or not.
 *
 * @param rank counted from 1, or null if it is too far down to count
 * @param reachedAt when the game reached its score
 */
public record Standing(
        @Nullable Long rank,
        PlayerId playerId,
        String player,
        long score,
        long maxTile,
        int moveCount,
        boolean playing,
        WatchId game,
        Instant reachedAt) {

    /** Counting further would take too long for one request. */
    public static final int MAX_COUNTED_RANK = 100_000;
}
