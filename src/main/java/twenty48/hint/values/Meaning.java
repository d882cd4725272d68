package twenty48.hint.values;

import twenty48.rules.Board;

/** What the sum of a board's weights stands for. */
sealed interface Meaning permits Points, Survival {
    /** What a stored weight of 1 is in training, where weights are fractions. */
    double unit();

    boolean covers(Board board);

    /** What a search compares and averages. */
    double worth(int sumOfWeights);

    /** Turns what a search from this board has found into the points still to come. It keeps their order. */
    double points(Board root, double worth);
}
