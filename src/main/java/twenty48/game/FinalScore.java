package twenty48.game;

import java.time.Instant;

/** A finished ranked game, as a leaderboard lists it. */
public record FinalScore(WatchId game, String player, long score, long maxTile, int moveCount, Instant finishedAt) {}
