package twenty48.hint;

import java.util.stream.IntStream;

/**
 * Judges a position by adding up its rows and columns.
 *
 * @param empty the worth of an empty cell
 * @param pair the worth of two equal tiles that a slide would bring together
 * @param disorder the cost of a line that both rises and falls, times the lesser of the two
 * @param disorderPower how much more the disorder of large tiles matters
 * @param mass the cost of each tile, which makes merging pay and keeps large tiles from being doubled
 * @param massPower how much more large tiles weigh
 * @param survival what being alive is worth, beside the lines
 */
record Heuristic(
        double empty,
        double pair,
        double disorder,
        double disorderPower,
        double mass,
        double massPower,
        double survival) {
    /** Found by {@code HeuristicTuner}. */
    static final Heuristic TUNED = new Heuristic(100, 164, 40, 2.87, 11.7, 2.96, 376_000);

    /** The weights suit exponents below this. On a board with larger ones, all are scaled down to fit. */
    private static final int TUNED_RANGE = 16;

    private static final int EXPONENTS = 64;

    /** Prepares to judge the lines of boards whose largest tile is about the given one. */
    Lines forTilesUpTo(long maxTile) {
        double scale = Math.min(1, TUNED_RANGE / (Long.numberOfTrailingZeros(maxTile) + 1.0));
        return new Lines(this, powers(scale, disorder, disorderPower), powers(scale, mass, massPower));
    }

    /** StrictMath gives the same bits on every machine, and so the same hints. */
    private static double[] powers(double scale, double weight, double power) {
        return IntStream.range(0, EXPONENTS)
                .mapToDouble(exponent -> weight * StrictMath.pow(exponent * scale, power))
                .toArray();
    }

    /** The heuristic with its powers worked out. */
    static final class Lines {
        private final Heuristic weights;
        private final double[] heights;
        private final double[] masses;

        private Lines(Heuristic weights, double[] heights, double[] masses) {
            this.weights = weights;
            this.heights = heights;
            this.masses = masses;
        }

        /** Rounds to a whole number, so that sums do not depend on their order. */
        int value(byte[] cells, int first, int step, int length) {
            double value = 0;
            double rise = 0;
            double fall = 0;
            int lastTile = 0;
            for (int i = 0, at = first; i < length; i++, at += step) {
                int tile = cells[at];
                if (tile == 0) {
                    value += weights.empty;
                } else {
                    value += (tile == lastTile ? weights.pair : 0) - masses[tile];
                    lastTile = tile;
                }
                double climb = i == 0 ? 0 : heights[tile] - heights[cells[at - step]];
                rise += climb > 0 ? climb : 0;
                fall -= climb < 0 ? climb : 0;
            }
            return (int) Math.round(value - Math.min(rise, fall));
        }
    }
}
