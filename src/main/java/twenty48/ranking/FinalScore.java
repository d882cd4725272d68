package twenty48.ranking;

import java.time.Instant;
import twenty48.identity.WatchId;

/** A finished ranked game, as a leaderboard lists it. */
public record FinalScore(WatchId game, String player, long score, long maxTile, int moveCount, Instant finishedAt) {}
