package twenty48.hint.values;

import java.util.function.IntToDoubleFunction;
import twenty48.rules.Board;

/** What the sum of a board's weights stands for. */
sealed interface Meaning permits Points, Survival {
    /** What a stored weight of 1 is in training, where weights are fractions. */
    double unit();

    boolean covers(Board board);

    /** Turns sums of weights into points, for the boards of a search that begins at this one. */
    IntToDoubleFunction toPointsAfter(Board root);
}
