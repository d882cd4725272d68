package twenty48.hint;

import org.jspecify.annotations.Nullable;
import twenty48.rules.Board;
import twenty48.rules.Direction;
import twenty48.rules.Merge;
import twenty48.rules.Spawn;
import twenty48.rules.Spawns;

/**
 * What a review says of one position. It looks one spawn ahead, whatever the position, so that verdicts compare.
 *
 * @param luck what the spawn after the move was worth, beside the mean of all that could have come
 */
public record Verdict(
        @Nullable Direction played, Hint hint, @Nullable Double luck) {
    /** For a quick hint where there is no model. */
    private static final int BUDGET = 2_500;

    public static Verdict of(Board board, Merge merge, Spawns spawns, @Nullable Direction played) {
        return new Verdict(played, Expectimax.of(board, merge, spawns, BUDGET).glance(), null);
    }

    /** Of a move whose spawn is known. */
    public static Verdict of(Board board, Merge merge, Spawns spawns, Direction played, Spawn spawn) {
        Expectimax search = Expectimax.of(board, merge, spawns, BUDGET);
        Hint hint = search.glance();
        return new Verdict(played, hint, hint.inPoints() ? search.luck(played, spawn) : null);
    }
}
