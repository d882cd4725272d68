package twenty48.store;

import twenty48.game.ContestEntry;
import twenty48.identity.WatchId;

/**
 * A contest's game after a write. It replaces its player's standing if it is that standing's game or beats its score.
 *
 * @param scoredAt when this write scored, or 0 if it did not
 */
public record StandingUpdate(
        ContestEntry entry, WatchId game, long score, long maxTile, int moveCount, boolean playing, long scoredAt) {}
