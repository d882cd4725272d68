package twenty48.game;

import java.time.Instant;

/** A place in a leaderboard's order: best score first, then earliest finish, then watch ID. */
public record LeaderboardCursor(long rank, long score, Instant finishedAt, WatchId game) {}
