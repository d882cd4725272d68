package twenty48.hint;

import static twenty48.rules.Boards.board;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import twenty48.rules.Board;
import twenty48.rules.Direction;
import twenty48.rules.Merge;
import twenty48.rules.Rules;

/** Measures how well hints play, and whether they expect what they then score. It runs the parts that are named, or all. */
public final class StrengthBenchmark {
    private static final long GOAL = 32_768;
    private static final Map<String, Board> ENDGAMES = new TreeMap<>(Map.of(
            "block", board("16384 8192 1024 .", "4096 2048 512 .", "256 128 4 2", "2 2 2 2"),
            "rows", board("16384 8192 4096 2048", "1024 512 256 128", "4 2 . .", "2 2 2 2"),
            "snake", board("16384 8192 4096 2048", "128 256 512 1024", "4 2 . .", "2 2 2 2"),
            "stairs", board("16384 8192 2048 256", "4096 1024 128 .", "512 2 4 .", "2 2 2 2")));

    /** The sums of tiles at which games are stopped to see what is expected of them. */
    private static final List<Integer> STAGES = List.of(200, 6_000, 15_000, 24_000, 31_000, 36_000);

    private static final int RANDOM_MOVES = 10;
    private static final int MESSY_BOARDS = 40;
    private static final AtomicLong NANOS = new AtomicLong();

    private StrengthBenchmark() {}

    public static void main(String[] names) {
        for (String name : names.length > 0 ? List.of(names) : List.of("endgames", "small", "low", "medium")) {
            switch (name) {
                case "endgames" -> ENDGAMES.forEach(StrengthBenchmark::playEndgame);
                case "small" -> {
                    compareWithRollouts(playGames(3, 4, Effort.LOW, 100, List.of(50, 1_000, 1_900, 3_000)));
                    compareWithRollouts(playGames(3, 3, Effort.LOW, 100, List.of(50)));
                    compareWithRollouts(playGames(2, 4, Effort.LOW, 100, List.of(50)));
                }
                case "low" -> compareWithRollouts(playGames(4, 4, Effort.LOW, 100, STAGES));
                case "medium" -> playGames(4, 4, Effort.MEDIUM, 40, List.of());
                default -> throw new IllegalArgumentException("The parts are endgames, small, low and medium.");
            }
        }
    }

    private static void playEndgame(String layout, Board start) {
        Function<Function<Board, Hint>, Long> wins = player -> inParallel(
                        layout,
                        100,
                        game -> Playout.from("endgame " + game, start)
                                .until(now -> now.board().maxTile() >= GOAL, player))
                .stream()
                .filter(game -> game.board().maxTile() >= GOAL)
                .count();
        System.out.printf(
                "The endgame \"%s\" at LOW: %d in %d of 100, and by the heuristic in %d%n",
                layout,
                GOAL,
                wins.apply(board -> Playout.hint(board, Effort.LOW)),
                wins.apply(StrengthBenchmark::byHeuristic));
    }

    private static Hint byHeuristic(Board board) {
        Positions positions = new PackedPositions(board, Merge.CLASSIC);
        return new Expectimax(
                        positions,
                        HeuristicEvaluator.of(positions, Heuristic.TUNED),
                        Rules.DEFAULT.spawns(),
                        Effort.LOW.budget())
                .search();
    }

    /** A game as it was at each stage that it reached, and at its end. */
    private record Course(Map<Integer, Playout> stages, Playout end) {}

    private static List<Course> playGames(int rows, int columns, Effort effort, int count, List<Integer> stages) {
        String title = rows + "x" + columns + " at " + effort;
        NANOS.set(0);
        List<Course> games = inParallel(title, count, number -> {
            Playout game = Playout.newGame("benchmark " + number, rows, columns);
            Map<Integer, Playout> reached = new TreeMap<>();
            for (int stage : stages) {
                game = game.until(now -> now.sumOfTiles() >= stage, effort);
                if (!game.board().isStuck()) {
                    reached.put(stage, game);
                }
            }
            return new Course(reached, game.until(now -> false, effort));
        });
        List<Playout> ends = games.stream().map(Course::end).toList();
        long top = ends.stream().mapToLong(game -> game.board().maxTile()).max().orElseThrow();
        System.out.printf(
                "%s, %d games: mean score %,.0f; %s; %.2f ms of CPU a move%n",
                title,
                count,
                ends.stream().mapToLong(Playout::points).average().orElseThrow(),
                LongStream.of(top / 4, top / 2, top)
                        .mapToObj(tile -> tile + " in "
                                + ends.stream()
                                        .filter(game -> game.board().maxTile() >= tile)
                                        .count())
                        .toList(),
                NANOS.get() / 1e6 / ends.stream().mapToInt(Playout::moves).sum());
        return games;
    }

    private record Forecast(double expected, double scored) {}

    /** Tidy boards are those of the games themselves. Messy ones are the same after some random moves. */
    private static void compareWithRollouts(List<Course> games) {
        Map<Integer, List<Course>> byStage = new TreeMap<>();
        games.forEach(game -> game.stages()
                .keySet()
                .forEach(stage ->
                        byStage.computeIfAbsent(stage, any -> new ArrayList<>()).add(game)));
        byStage.forEach((stage, reached) -> {
            List<Forecast> tidy = reached.stream()
                    .map(game -> new Forecast(game.stages().get(stage).expected(), (double)
                            (game.end().points() - game.stages().get(stage).points())))
                    .toList();
            List<Forecast> messy = inParallel("Messy boards", MESSY_BOARDS, number -> {
                Playout start = Playout.from(
                        "messy " + number,
                        spoil(reached.get(number % reached.size()).stages().get(stage), number));
                return new Forecast(start.expected(), (double)
                        start.until(now -> false, Effort.LOW).points());
            });
            System.out.printf(
                    "  At a sum of %,d, expected over scored: tidy %s; messy %s%n", stage, ratio(tidy), ratio(messy));
        });
    }

    /** Leaves out any move that would end the game. */
    private static Board spoil(Playout tidy, int seed) {
        Random random = new Random(seed);
        Playout game = tidy;
        for (int move = 0; move < RANDOM_MOVES; move++) {
            List<Direction> legal = game.board().legalMoves();
            Playout next = game.move(legal.get(random.nextInt(legal.size())));
            game = next.board().isStuck() ? game : next;
        }
        return game.board();
    }

    /** With half the width of its 95% interval. */
    private static String ratio(List<Forecast> forecasts) {
        double scored = forecasts.stream().mapToDouble(Forecast::scored).sum();
        double ratio = forecasts.stream().mapToDouble(Forecast::expected).sum() / scored;
        double squares = forecasts.stream()
                .mapToDouble(each -> Math.pow(each.expected() - ratio * each.scored(), 2))
                .sum();
        return "%.2f +- %.2f in %d".formatted(ratio, 1.96 * Math.sqrt(squares) / scored, forecasts.size());
    }

    private static <T> List<T> inParallel(String title, int count, IntFunction<T> job) {
        AtomicInteger done = new AtomicInteger();
        List<T> results = IntStream.range(0, count)
                .parallel()
                .mapToObj(number -> {
                    long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
                    T result = job.apply(number);
                    NANOS.addAndGet(ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start);
                    System.err.printf("\r%s: %d of %d", title, done.incrementAndGet(), count);
                    return result;
                })
                .toList();
        System.err.println();
        return results;
    }
}
