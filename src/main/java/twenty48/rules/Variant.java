package twenty48.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rules by which a game departs from classic play.
 *
 * @param spawns null for the series' first two tiles
 * @param seconds how long after its start the game ends, or null for never
 * @param maxUndos null for any number
 */
public record Variant(
        Tiles tiles,
        List<Cell> walls,
        @Nullable Spawns spawns,
        boolean stopAtTarget,
        @Nullable Integer seconds,
        @Nullable Integer maxUndos,
        int swaps,
        int removals) {
    public static final int MIN_OPEN_CELLS = 2;
    public static final int MIN_SECONDS = 5;
    public static final int MAX_SECONDS = 86_400;
    public static final int MAX_UNDOS = 1_000;
    public static final int MAX_POWER_UPS = 20;

    public static final Variant CLASSIC = new Variant(Tiles.POWERS_OF_TWO, List.of(), null, false, null, null, 0, 0);
}
