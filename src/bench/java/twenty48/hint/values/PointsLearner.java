package twenty48.hint.values;

import java.util.Arrays;
import java.util.SplittableRandom;
import twenty48.rules.Direction;

/** Learns the points still to come, by temporal differences. One thread and one seed make the same weights on every machine. */
final class PointsLearner {
    private static final double LAMBDA = 0.5;
    private static final int LONGEST_RUN = 50_000;
    private static final int SHORTEST_RESTART = 20;
    private static final int MOVES_PER_MESS = 200;
    private static final int MOVES_AFTER_MESS = 16;

    private final Model model;
    private final Chance chance;
    private final Weights weights;
    private final long[] slid = new long[LONGEST_RUN];
    private final int[] points = new int[LONGEST_RUN];
    private final double[] values = new double[LONGEST_RUN];
    private double rate = 1;
    private long played;

    PointsLearner(Model model) {
        this.model = model;
        chance = Chance.seededFor(model);
        weights = new Weights(model.features);
    }

    double[] learn(long moveCount) {
        for (int phase = 1; phase <= Weights.PHASES; phase++) {
            long games = 0;
            long score = 0;
            for (; played < moveCount / Weights.PHASES * phase; games++) {
                score += playGame();
            }
            System.out.printf(
                    "%s: %d%%, mean score without search %,d%n",
                    model, 100 * phase / Weights.PHASES, score / Math.max(1, games));
            if (phase % 4 == 2) {
                weights.resetRates();
            }
            rate = Weights.rateAfter(phase);
        }
        return weights.toArray();
    }

    /** Plays again from the middle until little is left, as most is to be learned where games are lost. */
    private int playGame() {
        int length = run(chance.spawn(chance.spawn(0)), LONGEST_RUN);
        int score = Arrays.stream(points, 0, length).sum();
        long[] game = Arrays.copyOf(slid, length);
        while (length > SHORTEST_RESTART) {
            length = run(chance.spawn(slid[length / 2]), LONGEST_RUN);
        }
        SplittableRandom random = chance.random();
        // People's boards are messier than the model's own, and a review must judge those too.
        for (int mess = 0; mess <= game.length / MOVES_PER_MESS; mess++) {
            long board = mess % 2 == 0 ? game[random.nextInt(game.length)] : chance.spawn(0);
            run(
                    chance.playAtRandom(chance.spawn(board), 1 + random.nextInt(mess % 2 == 0 ? 30 : 200)),
                    MOVES_AFTER_MESS);
        }
        return score;
    }

    /** Plays the best moves, learns from the last to the first, and returns how many there were. */
    private int run(long start, int limit) {
        int length = 0;
        for (long board = start; length < limit && chooseMove(board, length); length++) {
            board = chance.spawn(slid[length]);
        }
        double target = length == limit ? values[length - 1] : 0;
        for (int move = length - 1; move >= 0; move--) {
            double value = weights.correct((float) (target - weights.sumOf(slid[move])), rate);
            target = points[move] + (1 - LAMBDA) * value + LAMBDA * target;
        }
        played += length;
        return length;
    }

    private boolean chooseMove(long board, int move) {
        double best = Double.NEGATIVE_INFINITY;
        int before = Packed.pointsInTiles(board);
        for (Direction direction : Direction.ALL) {
            long after = chance.moves().slide(board, direction);
            if (after != board) {
                int gain = Packed.pointsInTiles(after) - before;
                double value = weights.sumOf(after);
                if (gain + value > best) {
                    best = gain + value;
                    slid[move] = after;
                    points[move] = gain;
                    values[move] = value;
                }
            }
        }
        return best > Double.NEGATIVE_INFINITY;
    }
}
