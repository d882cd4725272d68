package twenty48.ranking;

import java.time.Instant;
import twenty48.identity.WatchId;

/** A place in a leaderboard's order: best score first, then earliest finish, then watch ID. */
public record LeaderboardCursor(long rank, long score, Instant finishedAt, WatchId game) {}
