package twenty48.hint;

import static org.assertj.core.api.Assertions.assertThat;
import static twenty48.rules.Boards.board;
import static twenty48.rules.Direction.LEFT;
import static twenty48.rules.Direction.RIGHT;

import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import twenty48.rules.Board;
import twenty48.rules.Boards;
import twenty48.rules.Direction;
import twenty48.rules.Merge;
import twenty48.rules.Seed;

class HintTest {
    @Provide
    Arbitrary<Board> boards() {
        return Arbitraries.randomValue(random -> Boards.random(random, 2 + random.nextInt(15), 2 + random.nextInt(15)));
    }

    @Provide
    Arbitrary<Board> packable() {
        return Arbitraries.randomValue(random -> Boards.random(random, 4, 4)).filter(PackedPositions::canHold);
    }

    @Property(seed = "1", tries = 300)
    void exactlyTheLegalDirectionsHaveValuesAndTheBestIsHinted(
            @ForAll("boards") Board board, @ForAll Merge merge, @ForAll @IntRange(max = 100) int fourPercent) {
        Hint hint = Hint.of(board, merge, fourPercent, Effort.LOW);

        assertThat(hint.values()).containsOnlyKeys(board.legalMoves());
        assertThat(hint.values().values())
                .allSatisfy(value -> assertThat(value)
                        .isFinite()
                        .isBetween(0.0, hint.values().get(hint.best())));
    }

    @Property(seed = "2")
    void aPackedSlideIsTheRulesSlide(
            @ForAll("packable") Board board, @ForAll Direction direction, @ForAll Merge merge) {
        Positions packed = new PackedPositions(board, RowTables.of(merge));

        assertThat(packed.slide(packed.root(), direction))
                .isEqualTo(PackedPositions.pack(board.slide(direction, merge).board()));
        assertThat(packed.emptyCount(packed.root())).isEqualTo(board.emptyCount());
    }

    @Property(seed = "3", tries = 300)
    void aPackedSearchFindsTheSameValuesAsTheGeneralOne(@ForAll("packable") Board board, @ForAll Merge merge) {
        Function<Positions, Hint> search =
                positions -> new Expectimax(positions, 10, 2_000_000, Heuristic.TUNED.survival()).searchTo(2);

        assertThat(search.apply(new PackedPositions(board, RowTables.of(merge))))
                .isEqualTo(search.apply(new GeneralPositions(board, merge)));
    }

    @Test
    void aDeadBoardHasNoHint() {
        assertThat(hint(board("2 4", "4 2")).best()).isNull();
    }

    @Test
    void tilesPast32768Merge() {
        Board board = board("32768 32768 2 4", "2 4 8 16", "4 8 16 32", "8 16 32 64");

        assertThat(hint(board).values()).containsOnlyKeys(LEFT, RIGHT);
    }

    @Test
    void equalQuestionsGetEqualAnswersOnAnyThread() {
        List<Board> boards = IntStream.range(0, 60)
                .mapToObj(i -> Boards.random(new Random(i), 4, 4 + i % 2))
                .toList();

        assertThat(boards.parallelStream().map(HintTest::hint).toList())
                .isEqualTo(boards.stream().map(HintTest::hint).toList());
    }

    @ParameterizedTest
    @CsvSource({"2, 6", "3, 8", "4, 10", "4, 40", "5, 20", "8, 40"})
    void aMoveThatLosesAtOnceIsAvoided(int side, int largestExponent) {
        Random random = new Random(side);
        for (int found = 0; found < 20; ) {
            byte[] cells = new byte[side * side];
            IntStream.range(0, cells.length).forEach(i -> cells[i] = (byte) (1 + random.nextInt(largestExponent)));
            cells[random.nextInt(cells.length)] = 0;
            Board board = Board.ofExponents(side, cells);
            List<Direction> losing = board.legalMoves().stream()
                    .filter(direction -> losesAtOnce(board, direction))
                    .toList();
            if (!losing.isEmpty() && losing.size() < board.legalMoves().size()) {
                Hint hint = hint(board);
                // A move may also be lost a little later, and then there is nothing to choose.
                if (hint.values().get(hint.best()) > 0) {
                    assertThat(hint.best()).as("%s", board).isNotIn(losing);
                    found++;
                }
                losing.forEach(direction -> assertThat(hint.values()).containsEntry(direction, 0.0));
            }
        }
    }

    @Test
    void theChanceOfAFourDecidesWhichMoveLoses() {
        Board board = board("2 . 4", "8 16 32");

        assertThat(Hint.of(board, Merge.CLASSIC, 100, Effort.LOW).values().get(RIGHT))
                .isZero();
        assertThat(Hint.of(board, Merge.CLASSIC, 0, Effort.LOW).values().get(LEFT))
                .isZero();
    }

    private static boolean losesAtOnce(Board board, Direction direction) {
        Board slid = board.slide(direction, Merge.CLASSIC).board();
        return IntStream.of(0, 100)
                .allMatch(fourPercent ->
                        slid.with(new Seed("any").spawn(0, slid, fourPercent)).isStuck());
    }

    private static Hint hint(Board board) {
        return Hint.of(board, Merge.CLASSIC, 10, Effort.LOW);
    }
}
