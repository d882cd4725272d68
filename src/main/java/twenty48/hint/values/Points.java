package twenty48.hint.values;

import twenty48.rules.Board;

/** The weights add up to the points still to come. */
record Points(double unit) implements Meaning {
    @Override
    public boolean covers(Board board) {
        return true;
    }

    @Override
    public double worth(int sumOfWeights) {
        return unit * Math.max(0, sumOfWeights);
    }

    @Override
    public double points(Board root, double worth) {
        return worth;
    }
}
