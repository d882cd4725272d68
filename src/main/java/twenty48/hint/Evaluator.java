package twenty48.hint;

/** What a search makes of the {@link Positions} that it reaches. Nothing is worth less than 0, which is a lost game. */
interface Evaluator {
    /** Of a position that has been slid, and awaits its spawn. */
    double worth(long position);

    /** What a slide adds to the worth of what follows it. */
    double reward(long before, long after);

    /** What it adds to the cost of a slide, where a packed board's is 1. */
    int cost();

    /** What a hint shows for a worth that the search has found. It keeps their order. */
    double shown(double worth);

    /** Whether what is shown is points. */
    boolean countsPoints();
}
