package twenty48.game;

/** What makes one game of a contest better than another. */
public enum RankBy {
    SCORE,
    MOVES;

    /** Above any score. */
    private static final long WIN = 1L << 62;

    /** One number to sort by, where higher is better. It never falls as a game goes on. */
    public long merit(Game game) {
        return this == MOVES && game.won()
                ? WIN - game.moveCount()
                : game.position().score();
    }
}
