package twenty48.hint;

import static org.assertj.core.api.Assertions.assertThat;
import static twenty48.rules.Boards.board;
import static twenty48.rules.Direction.DOWN;
import static twenty48.rules.Direction.LEFT;
import static twenty48.rules.Direction.RIGHT;
import static twenty48.rules.Direction.UP;

import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import twenty48.rules.Board;
import twenty48.rules.Boards;
import twenty48.rules.Cell;
import twenty48.rules.Direction;
import twenty48.rules.Layout;
import twenty48.rules.Merge;
import twenty48.rules.Spawn;
import twenty48.rules.Spawns;
import twenty48.rules.Tiles;

class MirrorsTest {
    private static final Hint UNEQUAL = new Hint(Map.of(UP, 1.0, DOWN, 2.0, LEFT, 3.0, RIGHT, 4.0), false);

    @ParameterizedTest
    @CsvSource({"2, 2", "2, 4", "3, 3", "3, 4", "4, 4", "5, 5"})
    void leftAndRightAreEqualOnASymmetricBoard(int rows, int columns) {
        Random random = new Random(1);
        for (int round = 0; round < 40; round++) {
            byte[] places = Boards.random(random, rows, columns).places();
            for (int cell = 0; cell < places.length; cell++) {
                places[cell] = places[cell - cell % columns + columns - 1 - cell % columns];
            }
            Board board = Board.classic(columns, places);

            Map<Direction, Double> values = Playout.hint(board, Effort.LOW).values();

            assertThat(values.get(LEFT)).as("%s", board).isEqualTo(values.get(RIGHT));
        }
    }

    @Test
    void theMirrorImageOfTheBestMoveIsBestToo() {
        Board board = board("2 . . .", ". . . .", ". . . .", ". . . .");

        assertThat(List.of(DOWN, RIGHT))
                .map(move -> Verdict.of(
                        board, Merge.CLASSIC, Spawns.usual(10), Effort.LOW, move, new Spawn(new Cell(1, 1), 2)))
                .allSatisfy(verdict -> {
                    assertThat(verdict.grade()).isEqualTo(Grade.BEST);
                    assertThat(verdict.stake()).isZero();
                });
    }

    @Test
    void onlyASquareBoardCanBeTurned() {
        assertThat(tied(board(". . .", ". 2 .", ". . ."))).isEqualTo(Map.of(UP, 4.0, DOWN, 4.0, LEFT, 4.0, RIGHT, 4.0));
        assertThat(tied(board(". . . . .", ". . 2 . .", ". . . . .")))
                .isEqualTo(Map.of(UP, 2.0, DOWN, 2.0, LEFT, 4.0, RIGHT, 4.0));
    }

    @Test
    void wallsMustMirrorToo() {
        Board walled = Board.empty(Layout.of(3, 3, List.of(new Cell(0, 0))), Tiles.POWERS_OF_TWO);

        assertThat(tied(walled.with(4, 1))).isEqualTo(Map.of(UP, 3.0, DOWN, 4.0, LEFT, 3.0, RIGHT, 4.0));
    }

    @Test
    void otherMovesKeepTheirValues() {
        assertThat(tied(board("8 . . 32", ". 2 . .", ". . . 4", ". 16 . ."))).isEqualTo(UNEQUAL.values());
    }

    private static Map<Direction, Double> tied(Board board) {
        return Mirrors.tie(UNEQUAL, board, Merge.CLASSIC).values();
    }
}
