package twenty48.hint;

/**
 * The 4×4 model, swayed by the heuristic. The model looks a few hundred moves ahead, so while a board is safe it would let
 * the largest tiles drift from their corner, which is paid for thousands of moves later.
 */
record TidyEvaluator(Evaluator model, Evaluator heuristic) implements Evaluator {
    /** The heuristic's share. From 0.1 to 0.3 play is about as good. */
    private static final double SWAY = 0.2;

    @Override
    public double worth(long position) {
        return model.worth(position) * (1 - SWAY + SWAY * heuristic.worth(position) / Heuristic.TUNED.survival());
    }

    @Override
    public double reward(long before, long after) {
        return model.reward(before, after);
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
