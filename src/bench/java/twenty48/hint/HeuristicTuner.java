package twenty48.hint;

import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import twenty48.rules.Board;
import twenty48.rules.Merge;
import twenty48.rules.Rules;

/** Searches for the heuristic's weights by the cross-entropy method, on seeds that the benchmark does not use. */
public final class HeuristicTuner {
    private static final int CANDIDATES = 24;
    private static final int ELITE = 6;
    private static final int GAMES = 12;
    private static final int BUDGET = 4_000;

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Trial(double[] logs, double score) {}

    private HeuristicTuner() {}

    /** Takes the number of generations, and starts from the present weights. */
    public static void main(String[] arguments) {
        Heuristic start = Heuristic.TUNED;
        double[] mean = DoubleStream.of(
                        start.pair(),
                        start.disorder(),
                        start.disorderPower(),
                        start.mass(),
                        start.massPower(),
                        start.survival())
                .map(Math::log)
                .toArray();
        double[] spread = {0.7, 0.7, 0.12, 0.7, 0.12, 0.7};
        Random random = new Random(1);
        for (int generation = 0; generation < Integer.parseInt(arguments[0]); generation++) {
            String seeds = "tuning " + generation + " ";
            List<double[]> candidates = Stream.generate(() -> IntStream.range(0, mean.length)
                            .mapToDouble(i -> mean[i] + spread[i] * random.nextGaussian())
                            .toArray())
                    .limit(CANDIDATES)
                    .toList();
            List<Trial> trials = candidates.parallelStream()
                    .map(logs -> new Trial(logs, meanScore(heuristic(logs), seeds)))
                    .sorted(Comparator.comparing(Trial::score).reversed())
                    .toList();
            for (int i = 0; i < mean.length; i++) {
                int weight = i;
                mean[i] = trials.stream()
                        .limit(ELITE)
                        .mapToDouble(trial -> trial.logs()[weight])
                        .average()
                        .orElseThrow();
                spread[i] *= 0.95;
            }
            System.out.printf(
                    "median score %.0f, next %s%n", trials.get(CANDIDATES / 2).score(), heuristic(mean));
        }
    }

    /** Only ratios matter, so the worth of an empty cell stays as it is. */
    private static Heuristic heuristic(double[] logs) {
        double[] weights = DoubleStream.of(logs).map(Math::exp).toArray();
        return new Heuristic(
                Heuristic.TUNED.empty(), weights[0], weights[1], weights[2], weights[3], weights[4], weights[5]);
    }

    private static double meanScore(Heuristic heuristic, String seeds) {
        Function<Board, Hint> player = board -> {
            Positions positions = new PackedPositions(board, Merge.CLASSIC);
            return new Expectimax(
                            positions, HeuristicEvaluator.of(positions, heuristic), Rules.DEFAULT.spawns(), BUDGET)
                    .search();
        };
        return IntStream.range(0, GAMES)
                .mapToLong(game ->
                        SelfPlay.of(seeds + game, SelfPlay.TO_THE_END, player).score())
                .average()
                .orElseThrow();
    }
}
