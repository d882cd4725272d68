package twenty48.game;

/** Where a ranked game's result is entered, and under what name. */
public record Ranked(String player, String leaderboard) {
    public static final int MAX_PLAYER_LENGTH = 40;

    /** Games on larger boards hardly ever end. */
    public static final int MAX_SIDE = 5;
}
