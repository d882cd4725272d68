package twenty48.rules;

import org.jspecify.annotations.Nullable;

/**
 * What a game is played by. The limits are checked where input is read.
 *
 * @param maxMoves how many moves end the game, or null if only a stuck board does
 */
public record Rules(
        int rows,
        int columns,
        long target,
        int fourPercent,
        int startTiles,
        Merge merge,
        @Nullable Integer maxMoves) {
    public static final int MIN_SIDE = 2;
    public static final int MAX_SIDE = 16;
    public static final long MIN_TARGET = 8;

    /** The largest tile that may be given. Play can make larger ones. */
    public static final long MAX_GIVEN_TILE = 1L << 40;

    public static final Rules DEFAULT = new Rules(4, 4, 2048, 10, 2, Merge.CLASSIC, null);

    public int cellCount() {
        return rows * columns;
    }

    /** Whether a client may give this tile, in a grid or as a target. */
    public static boolean isGivenTile(long tile) {
        return tile >= 2 && tile <= MAX_GIVEN_TILE && Long.bitCount(tile) == 1;
    }
}
