package twenty48.hint.values;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import twenty48.hint.Hint;
import twenty48.hint.Verdict;
import twenty48.rules.Board;
import twenty48.rules.Direction;
import twenty48.rules.Merge;
import twenty48.rules.Rules;
import twenty48.rules.Seed;
import twenty48.rules.Slide;
import twenty48.rules.Spawns;

/** Holds reviews of weak players' positions against rollouts of the server's own play, and on 2×4 against the exact solution. */
public final class ReviewBenchmark {
    private static final int POSITIONS = 40;
    private static final int ROLLOUTS = 20;
    private static final Spawns USUAL = Rules.DEFAULT.spawns();
    private static final Random RANDOM = new Random(1);

    private ReviewBenchmark() {}

    public static void main(String[] arguments) {
        Map<String, Function<Board, Direction>> players = new TreeMap<>(Map.of(
                "random",
                        board -> board.legalMoves()
                                .get(RANDOM.nextInt(board.legalMoves().size())),
                "greedy",
                        board -> Collections.max(
                                board.legalMoves(),
                                Comparator.comparing(
                                        way -> board.slide(way, Merge.CLASSIC).points()))));
        Solver exact = new Solver(Model.TWO_BY_FOUR);
        players.forEach((name, player) -> {
            for (Model model : List.of(Model.TWO_BY_FOUR, Model.THREE_BY_THREE, Model.FOUR_BY_FOUR)) {
                compareWithRollouts(name, model, positionsOf(player, model, POSITIONS));
            }
            compareWithExact(name, player, exact);
        });
    }

    private static void compareWithRollouts(String player, Model model, List<Board> positions) {
        double expected = positions.stream()
                .map(ReviewBenchmark::judge)
                .mapToDouble(hint -> hint.values().get(hint.best()))
                .average()
                .orElseThrow();
        double[] scored = positions.stream()
                .flatMap(board -> Collections.nCopies(model == Model.FOUR_BY_FOUR ? 2 : ROLLOUTS, board).stream())
                .mapToDouble(ReviewBenchmark::rollout)
                .toArray();
        double mean = Arrays.stream(scored).average().orElseThrow();
        double error = Math.sqrt(Arrays.stream(scored)
                        .map(score -> (score - mean) * (score - mean))
                        .sum())
                / scored.length;
        System.out.printf(
                "%s, %s play: expected %.0f, rollouts %.0f ± %.0f%n", model, player, expected, mean, 1.96 * error);
    }

    private static void compareWithExact(String name, Function<Board, Direction> player, Solver exact) {
        List<Board> positions = positionsOf(player, Model.TWO_BY_FOUR, 2_000);
        double told = 0;
        double real = 0;
        double error = 0;
        for (Board board : positions) {
            Direction played = player.apply(board);
            Hint hint = judge(board);
            Slide slide = board.slide(played, Merge.CLASSIC);
            double loss = hint.values().get(hint.best()) - hint.values().get(played);
            double exactLoss =
                    exact.beforeSlide(Packed.of(board)) - slide.points() - exact.afterSlide(Packed.of(slide.board()));
            told += loss / positions.size();
            real += exactLoss / positions.size();
            error += Math.abs(loss - exactLoss) / positions.size();
        }
        System.out.printf("2x4, %s play: mean loss %.1f, exactly %.1f, mean error %.1f%n", name, told, real, error);
    }

    /** One position from each of so many games, at any point of it. */
    private static List<Board> positionsOf(Function<Board, Direction> player, Model model, int count) {
        return Stream.generate(() -> {
                    Board start = spawn(spawn(Board.classic(model.columns, new byte[model.rows * model.columns])));
                    List<Board> game = Stream.iterate(
                                    start,
                                    board -> !board.isStuck(),
                                    board -> spawn(board.slide(player.apply(board), Merge.CLASSIC)
                                            .board()))
                            .toList();
                    return game.get(RANDOM.nextInt(game.size()));
                })
                .limit(count)
                .toList();
    }

    private static double rollout(Board start) {
        double points = 0;
        for (Board board = start; !board.isStuck(); ) {
            Slide slide = board.slide(judge(board).best(), Merge.CLASSIC);
            points += (double) slide.points();
            board = spawn(slide.board());
        }
        return points;
    }

    private static Hint judge(Board board) {
        return Verdict.of(board, Merge.CLASSIC, USUAL, null).hint();
    }

    private static Board spawn(Board board) {
        return board.with(new Seed("review").spawn(RANDOM.nextInt(), board, USUAL));
    }
}
