package twenty48.hint.values;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import twenty48.rules.Board;

/**
 * The weights add up to the log odds that the game lasts a while longer. That chance, times what a safe board goes on to
 * score from the same stage of the game, is the points still to come.
 *
 * @param stagePoints what a safe board goes on to score, at even steps in the sum of its tiles from 0 to the limit
 */
record Survival(int sumLimit, List<Integer> stagePoints) implements Meaning {
    private static final double UNIT = 1 / 256.0;
    private static final int SUREST = 4_096;

    /** StrictMath gives the same bits on every machine, and so the same hints. */
    private static final double[] CHANCES = IntStream.rangeClosed(-SUREST, SUREST)
            .mapToDouble(sum -> 1 / (1 + StrictMath.exp(-sum * UNIT)))
            .toArray();

    static Survival read(String fileName, int sumLimit) {
        try (InputStream file = Survival.class.getResourceAsStream("/models/" + fileName)) {
            return new Survival(
                    sumLimit,
                    new String(file.readAllBytes(), US_ASCII)
                            .lines()
                            .map(Integer::valueOf)
                            .toList());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public double unit() {
        return UNIT;
    }

    @Override
    public boolean covers(Board board) {
        return Stream.of(board.tiles())
                        .flatMapToLong(LongStream::of)
                        .asDoubleStream()
                        .sum()
                < sumLimit;
    }

    @Override
    public IntToDoubleFunction toPointsAfter(Board root) {
        double points = pointsIfSafe(root);
        return sum -> points * CHANCES[SUREST + Math.max(-SUREST, Math.min(SUREST, sum))];
    }

    double pointsIfSafe(Board board) {
        double stage = (double) Packed.sumOfTiles(Packed.of(board)) * (stagePoints.size() - 1) / sumLimit;
        int before = (int) stage;
        return stagePoints.get(before) + (stage - before) * (stagePoints.get(before + 1) - stagePoints.get(before));
    }
}
