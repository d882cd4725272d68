package twenty48.hint;

import java.util.function.LongToDoubleFunction;
import twenty48.hint.values.Model;

/** The points still to come, by a {@link Model}. */
record ModelEvaluator(Positions positions, Model model, LongToDoubleFunction judge) implements Evaluator {

    @Override
    public double worth(long position) {
        return judge.applyAsDouble(positions.packed(position));
    }

    @Override
    public double reward(long before, long after) {
        return model.leavesOutSlides() ? (double) positions.points(before, after) : 0;
    }

    @Override
    public int cost() {
        return model.cost();
    }

    @Override
    public boolean countsPoints() {
        return true;
    }
}
