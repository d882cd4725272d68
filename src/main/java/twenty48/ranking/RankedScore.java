package twenty48.ranking;

import java.time.Instant;
import twenty48.identity.WatchId;

/** A finished ranked game as a leaderboard lists it, with its rank counted from 1. */
public record RankedScore(
        long rank, WatchId game, String player, long score, long maxTile, int moveCount, Instant finishedAt) {
    public LeaderboardCursor cursor() {
        return new LeaderboardCursor(rank, score, finishedAt, game);
    }
}
