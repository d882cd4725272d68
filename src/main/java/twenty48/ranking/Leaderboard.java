package twenty48.ranking;

/** One table of results. Each board size has its own under a name. */
public record Leaderboard(String name, int rows, int columns) {}
