package twenty48.hint;

import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import twenty48.api.games.NewRules;
import twenty48.rules.Board;
import twenty48.rules.Boards;
import twenty48.rules.Merge;
import twenty48.rules.Rules;
import twenty48.rules.Spawns;

/**
 * Plays games by hints, given an effort, a number of games and perhaps a tile to stop at. The properties rows and columns
 * set another size. Without arguments it times
 * every board size.
 */
public final class HintBenchmark {
    private static final Rules RULES = NewRules.ofSize(Integer.getInteger("rows"), Integer.getInteger("columns"))
            .toRules(null);

    private HintBenchmark() {}

    public static void main(String[] arguments) {
        if (arguments.length == 0) {
            // The first pass only warms the compiler up.
            timeBoards(Effort.MEDIUM);
            Stream.of(Effort.values()).map(HintBenchmark::timeBoards).forEach(System.out::println);
        } else {
            playGames(
                    Effort.valueOf(arguments[0].toUpperCase(Locale.ROOT)),
                    Integer.parseInt(arguments[1]),
                    arguments.length > 2 ? Long.parseLong(arguments[2]) : SelfPlay.TO_THE_END);
        }
    }

    private static void playGames(Effort effort, int count, long lastTile) {
        AtomicLong nanos = new AtomicLong();
        AtomicInteger done = new AtomicInteger();
        List<SelfPlay> games = IntStream.range(0, count)
                .parallel()
                .mapToObj(number -> {
                    long start = cpuNanos();
                    SelfPlay game = SelfPlay.of(
                            RULES,
                            "benchmark " + number,
                            lastTile,
                            board -> Hint.of(board, Merge.CLASSIC, Spawns.usual(10), effort));
                    nanos.addAndGet(cpuNanos() - start);
                    System.out.printf("%d of %d: %s%n", done.incrementAndGet(), count, game);
                    return game;
                })
                .toList();
        for (long tile = 2048; tile <= Math.min(32768, lastTile); tile *= 2) {
            long goal = tile;
            System.out.printf(
                    "%d reached in %d of %d games%n",
                    tile, games.stream().filter(game -> game.maxTile() >= goal).count(), count);
        }
        System.out.printf(
                "Mean score %.0f%n",
                games.stream().mapToLong(SelfPlay::score).average().orElseThrow());
        System.out.printf(
                "%.2f ms of CPU a move%n",
                nanos.get() / 1e6 / games.stream().mapToInt(SelfPlay::moves).sum());
    }

    /** Times each board three times and keeps the quickest, which leaves out other work on the machine. */
    private static String timeBoards(Effort effort) {
        StringBuilder line = new StringBuilder("Dearest " + effort + " hint in ms:");
        for (int side : List.of(2, 3, 4, 5, 6, 8, 12, 16)) {
            Random random = new Random(side);
            double worst = Stream.generate(() -> Boards.random(random, side, side))
                    .limit(effort == Effort.HIGH ? 12 : 50)
                    .mapToDouble(board -> IntStream.range(0, 3)
                            .mapToDouble(run -> millis(board, effort))
                            .min()
                            .orElseThrow())
                    .max()
                    .orElseThrow();
            line.append(String.format("  %dx%d %.1f", side, side, worst));
        }
        return line.toString();
    }

    private static double millis(Board board, Effort effort) {
        long start = cpuNanos();
        Hint.of(board, Merge.CLASSIC, Spawns.usual(10), effort);
        return (double) (cpuNanos() - start) / 1e6;
    }

    private static long cpuNanos() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }
}
