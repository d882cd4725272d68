package twenty48.hint;

import java.util.function.LongToDoubleFunction;

/** The points still to come, by a {@link Model}. */
record ModelEvaluator(Positions positions, LongToDoubleFunction model) implements Evaluator {
    /** Measured against the heuristic, so that an effort takes no longer with a model than without. */
    private static final int COST = 3;

    @Override
    public double worth(long position) {
        return model.applyAsDouble(positions.packed(position));
    }

    @Override
    public double reward(long before, long after) {
        return (double) positions.points(before, after);
    }

    @Override
    public int cost() {
        return COST;
    }

    @Override
    public boolean countsPoints() {
        return true;
    }
}
