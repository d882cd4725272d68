package twenty48.hint;

import java.util.Comparator;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import twenty48.rules.Board;
import twenty48.rules.Direction;
import twenty48.rules.Merge;
import twenty48.rules.Spawns;

/** The value of each legal direction, where higher is better and 0 ends the game at once. */
public record Hint(Map<Direction, Double> values) {
    public static final Hint NONE = new Hint(Map.of());

    public static Hint of(Board board, Merge merge, Spawns spawns, Effort effort) {
        Positions positions = PackedPositions.canHold(board, spawns)
                ? new PackedPositions(board, RowTables.of(merge))
                : new GeneralPositions(board, merge);
        return new Expectimax(positions, spawns, effort.budget(), Heuristic.TUNED.survival()).search();
    }

    /** The first of the best directions, or null if none is legal. */
    public @Nullable Direction best() {
        return Direction.ALL.stream()
                .filter(values::containsKey)
                .max(Comparator.comparing(values::get))
                .orElse(null);
    }
}
