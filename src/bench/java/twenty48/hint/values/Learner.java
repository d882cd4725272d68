package twenty48.hint.values;

import java.util.Arrays;
import java.util.SplittableRandom;
import twenty48.rules.Direction;
import twenty48.rules.Merge;

/**
 * Learns a model by playing against chance, with temporal differences. Each weight has a rate of its own, which falls
 * as its errors cancel out ("temporal coherence"). One thread and one seed make the same weights on every machine.
 */
final class Learner {
    private static final double LAMBDA = 0.5;
    private static final int PHASES = 20;
    private static final int LONGEST_RUN = 50_000;
    private static final int SHORTEST_RESTART = 20;
    private static final int MOVES_PER_MESS = 200;
    private static final int MOVES_AFTER_MESS = 16;

    /** Each weight lies beside the sum of its errors and the sum of their sizes, so that one cache line has all. */
    private static final int SLOTS = 3;

    private final Model model;
    private final PackedMoves moves;
    private final SplittableRandom random = new SplittableRandom(2048);
    private final float[] table;
    private final int[] indexes;
    private final long[] slid = new long[LONGEST_RUN];
    private final int[] points = new int[LONGEST_RUN];
    private final double[] values = new double[LONGEST_RUN];
    private double rate = 1;
    private long played;

    Learner(Model model) {
        this.model = model;
        moves = new PackedMoves(model.rows, model.columns, Merge.CLASSIC);
        table = new float[SLOTS * model.features.size()];
        indexes = new int[model.features.count()];
    }

    double[] learn(long moveCount) {
        for (int phase = 1; phase <= PHASES; phase++) {
            long games = 0;
            long score = 0;
            for (; played < moveCount / PHASES * phase; games++) {
                score += playGame();
            }
            System.out.printf(
                    "%s: %d%%, mean score without search %,d%n",
                    model, 100 * phase / PHASES, score / Math.max(1, games));
            if (phase == 2 && model.features instanceof StagedTuples) {
                copyFirstStage();
            }
            // Fresh rates let weights that have settled follow the better play. Low ones at the end take the noise out.
            if (phase % 4 == 2) {
                resetRates();
            }
            rate = phase < 14 ? 1 : phase < 18 ? 0.3 : 0.1;
        }
        double[] weights = new double[model.features.size()];
        Arrays.setAll(weights, index -> table[SLOTS * index]);
        return weights;
    }

    /** Plays again from the middle until little is left, as most is to be learned where games are lost. */
    private int playGame() {
        int length = run(spawn(spawn(0)), LONGEST_RUN);
        int score = Arrays.stream(points, 0, length).sum();
        long[] game = Arrays.copyOf(slid, length);
        while (length > SHORTEST_RESTART) {
            length = run(spawn(slid[length / 2]), LONGEST_RUN);
        }
        // People's boards are messier than the model's own, and a review must judge those too.
        for (int mess = 0; mess <= game.length / MOVES_PER_MESS; mess++) {
            long board = mess % 2 == 0 ? game[random.nextInt(game.length)] : spawn(0);
            run(playAtRandom(spawn(board), 1 + random.nextInt(mess % 2 == 0 ? 30 : 200)), MOVES_AFTER_MESS);
        }
        return score;
    }

    /** Plays the best moves, learns from the last to the first, and returns how many there were. */
    private int run(long start, int limit) {
        int length = 0;
        for (long board = start; length < limit && chooseMove(board, length); length++) {
            board = spawn(slid[length]);
        }
        double target = length == limit ? values[length - 1] : 0;
        for (int move = length - 1; move >= 0; move--) {
            double value = update(slid[move], target);
            target = points[move] + (1 - LAMBDA) * value + LAMBDA * target;
        }
        played += length;
        return length;
    }

    private boolean chooseMove(long board, int move) {
        double best = Double.NEGATIVE_INFINITY;
        int before = Packed.pointsInTiles(board);
        for (Direction direction : Direction.ALL) {
            long after = moves.slide(board, direction);
            if (after != board) {
                int gain = Packed.pointsInTiles(after) - before;
                double value = value(after);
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

    /** Stops short of a move that would end the game. */
    private long playAtRandom(long start, int count) {
        long board = start;
        for (int move = 0; move < count; move++) {
            long after = moves.slide(board, Direction.ALL.get(random.nextInt(4)));
            long next = after == board ? board : spawn(after);
            if (Direction.ALL.stream().allMatch(direction -> moves.slide(next, direction) == next)) {
                break;
            }
            board = next;
        }
        return board;
    }

    private long spawn(long board) {
        long empty = moves.emptyCells(board);
        for (int skipped = random.nextInt(Long.bitCount(empty)); skipped > 0; skipped--) {
            empty &= empty - 1;
        }
        return board | Long.lowestOneBit(empty) * (random.nextInt(10) == 0 ? 2 : 1);
    }

    private double value(long board) {
        model.features.find(board, indexes);
        float sum = 0;
        for (int index : indexes) {
            sum += table[SLOTS * index];
        }
        return sum;
    }

    /** Returns the board's new value. */
    private double update(long board, double target) {
        float error = (float) (target - value(board));
        float step = (float) (rate * error / indexes.length);
        float sum = 0;
        for (int index : indexes) {
            int at = SLOTS * index;
            table[at] += table[at + 2] == 0 ? step : step * Math.abs(table[at + 1]) / table[at + 2];
            table[at + 1] += error;
            table[at + 2] += Math.abs(error);
            sum += table[at];
        }
        return sum;
    }

    /** Later stages are met too seldom at first to begin from nothing. */
    private void copyFirstStage() {
        int length = SLOTS * StagedTuples.STAGE_SIZE;
        for (int at = length; at < StagedTuples.STAGES * length; at += SLOTS) {
            if (table[at + 2] == 0) {
                table[at] = table[at - length];
            }
        }
    }

    private void resetRates() {
        for (int at = 0; at < table.length; at += SLOTS) {
            table[at + 1] = 0;
            table[at + 2] = 0;
        }
    }
}
