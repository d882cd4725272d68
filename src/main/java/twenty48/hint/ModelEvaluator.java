package twenty48.hint;

import java.util.function.LongToDoubleFunction;

/** The points still to come, by a {@link Model}. */
record ModelEvaluator(Positions positions, LongToDoubleFunction model, int cost) implements Evaluator {

    @Override
    public double worth(long position) {
        return model.applyAsDouble(positions.packed(position));
    }

    @Override
    public double reward(long before, long after) {
        return (double) positions.points(before, after);
    }

    @Override
    public boolean countsPoints() {
        return true;
    }
}
