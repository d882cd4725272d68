package twenty48.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static twenty48.rules.Direction.DOWN;
import static twenty48.rules.Direction.LEFT;
import static twenty48.rules.Direction.RIGHT;
import static twenty48.rules.Direction.UP;

import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class SlidePropertiesTest {
    @Provide
    Arbitrary<Board> boards() {
        return Arbitraries.randomValue(random -> Boards.random(random, 2 + random.nextInt(15), 2 + random.nextInt(15)));
    }

    @Property(seed = "1")
    void aSlideKeepsTheSumOfTiles(@ForAll("boards") Board board, @ForAll Direction direction, @ForAll Merge merge) {
        assertThat(sum(board.slide(direction, merge).board())).isEqualTo(sum(board));
    }

    @Property(seed = "2")
    void directionsAgreeUnderMirroringAndTransposing(@ForAll("boards") Board board, @ForAll Merge merge) {
        Slide left = board.slide(LEFT, merge);
        Map<Direction, UnaryOperator<Board>> views = Map.of(
                RIGHT, SlidePropertiesTest::mirror,
                UP, SlidePropertiesTest::transpose,
                DOWN, any -> transpose(mirror(any)));
        views.forEach((direction, view) -> assertThat(view.apply(board).slide(direction, merge))
                .isEqualTo(new Slide(view.apply(left.board()), left.points(), left.moved())));
    }

    @Property(seed = "3")
    void pathsAndSpawnTurnTheOldGridIntoTheNew(
            @ForAll("boards") Board board, @ForAll Direction direction, @ForAll Merge merge) {
        Slide slide = board.slide(direction, merge);
        List<TilePath> paths = board.paths(direction, merge);
        assertThat(paths.isEmpty()).isEqualTo(!slide.moved());
        assertThat(paths.stream()
                        .filter(TilePath::merged)
                        .mapToLong(TilePath::value)
                        .sum())
                .isEqualTo(slide.points());
        if (slide.moved()) {
            Spawn spawn = new Seed("any").spawn(paths.size(), slide.board(), Spawns.usual(50));
            long[][] grid = board.tiles();
            paths.forEach(path -> grid[path.from().row()][path.from().column()] -= path.value());
            paths.forEach(path -> grid[path.to().row()][path.to().column()] += path.value());
            grid[spawn.cell().row()][spawn.cell().column()] += spawn.value();
            assertThat(grid).isDeepEqualTo(slide.board().with(spawn).tiles());
        }
    }

    @Property(seed = "4")
    void aDirectionIsLegalExactlyWhenItMoves(@ForAll("boards") Board board, @ForAll Merge merge) {
        List<Direction> moving = Direction.ALL.stream()
                .filter(direction -> board.slide(direction, merge).moved())
                .toList();
        assertThat(board.legalMoves()).isEqualTo(moving);
        assertThat(board.isStuck()).isEqualTo(moving.isEmpty());
    }

    private static long sum(Board board) {
        return Stream.of(board.tiles()).flatMapToLong(LongStream::of).sum();
    }

    private static Board mirror(Board board) {
        return Boards.ofTiles(Stream.of(board.tiles())
                .map(row -> IntStream.range(0, row.length)
                        .mapToLong(i -> row[row.length - 1 - i])
                        .toArray())
                .toArray(long[][]::new));
    }

    private static Board transpose(Board board) {
        long[][] tiles = board.tiles();
        return Boards.ofTiles(IntStream.range(0, board.columns())
                .mapToObj(
                        column -> Stream.of(tiles).mapToLong(row -> row[column]).toArray())
                .toArray(long[][]::new));
    }
}
