package twenty48.hint.values;

import java.util.Arrays;
import java.util.stream.IntStream;

/** Weights in training. Each has a rate of its own, which falls as its errors cancel out ("temporal coherence"). */
final class Weights {
    static final int PHASES = 20;

    private final Features features;
    private final int[] indexes;
    private final float[] weights;

    /** For each weight, the sum of its errors and the sum of their sizes. */
    private final float[] errors;

    Weights(Features features) {
        this.features = features;
        indexes = new int[features.count()];
        weights = new float[features.size()];
        errors = new float[2 * features.size()];
    }

    /** Low rates at the end of training take the noise out. */
    static double rateAfter(int phase) {
        return phase < 14 ? 1 : phase < 18 ? 0.3 : 0.1;
    }

    double sumOf(long board) {
        features.find(board, indexes);
        float sum = 0;
        for (int index : indexes) {
            sum += weights[index];
        }
        return sum;
    }

    /** Moves the weights of the board that was summed last, and returns their new sum. */
    double correct(float error, double rate) {
        float step = (float) (rate * error / indexes.length);
        float sum = 0;
        for (int index : indexes) {
            int at = 2 * index;
            weights[index] += errors[at + 1] == 0 ? step : step * Math.abs(errors[at]) / errors[at + 1];
            errors[at] += error;
            errors[at + 1] += Math.abs(error);
            sum += weights[index];
        }
        return sum;
    }

    /** Fresh rates let weights that have settled follow the better play. */
    void resetRates() {
        Arrays.fill(errors, 0);
    }

    void set(double[] values) {
        for (int index = 0; index < weights.length; index++) {
            weights[index] = (float) values[index];
        }
    }

    double[] toArray() {
        return IntStream.range(0, weights.length)
                .mapToDouble(index -> weights[index])
                .toArray();
    }
}
