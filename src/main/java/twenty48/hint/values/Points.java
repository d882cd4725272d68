package twenty48.hint.values;

import java.util.function.IntToDoubleFunction;
import twenty48.rules.Board;

/** The weights add up to the points still to come. */
record Points(double unit) implements Meaning {
    @Override
    public boolean covers(Board board) {
        return true;
    }

    @Override
    public IntToDoubleFunction toPointsAfter(Board root) {
        return sum -> unit * Math.max(0, sum);
    }
}
