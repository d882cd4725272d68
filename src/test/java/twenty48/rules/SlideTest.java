package twenty48.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static twenty48.rules.Boards.board;
import static twenty48.rules.Direction.DOWN;
import static twenty48.rules.Direction.LEFT;
import static twenty48.rules.Direction.RIGHT;
import static twenty48.rules.Direction.UP;
import static twenty48.rules.Merge.CLASSIC;
import static twenty48.rules.Merge.ONCE_PER_LINE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SlideTest {
    @Test
    void aMergedTileDoesNotMergeAgain() {
        assertThat(board("8 8 16 .", ". . . .").slide(LEFT, CLASSIC).board()).isEqualTo(board("16 16 . .", ". . . ."));
    }

    @Test
    void mergingStartsAtTheEdge() {
        assertThat(board(". 4 4 4", ". . . .").slide(RIGHT, CLASSIC).board()).isEqualTo(board(". . 4 8", ". . . ."));
    }

    @Test
    void oncePerLineMergesOnlyTheFirstPairOfEachLine() {
        assertThat(board("2 2 2 2", "4 4 8 8").slide(LEFT, ONCE_PER_LINE))
                .isEqualTo(new Slide(board("4 2 2 .", "8 8 8 ."), 12, true));
    }

    @Test
    void tilesHaveNoCeilingAt32Bits() {
        assertThat(board("4294967296 .", "4294967296 .").slide(DOWN, CLASSIC))
                .isEqualTo(new Slide(board(". .", "8589934592 ."), 8589934592L, true));
    }

    @Test
    void aFullBoardIsStuckOnlyWithoutAPair() {
        assertThat(board("2 4", "4 2").isStuck()).isTrue();
        assertThat(board("2 4", "2 8").legalMoves()).containsExactly(UP, DOWN);
    }

    @ParameterizedTest
    @EnumSource
    void everyLineOfFourAgreesWithANaiveModel(Merge merge) {
        for (int line = 0; line < 1 << 16; line++) {
            long[] tiles = new long[4];
            for (int i = 0; i < 4; i++) {
                int exponent = (line >> (4 * i)) & 15;
                tiles[i] = exponent == 0 ? 0 : 1L << exponent;
            }
            assertThat(Boards.ofTiles(new long[][] {tiles, new long[4]}).slide(LEFT, merge))
                    .isEqualTo(naiveLeft(tiles, merge));
        }
    }

    /** The rule as a player would tell it: close the gaps, join pairs from the left, fill up with gaps. */
    private static Slide naiveLeft(long[] line, Merge merge) {
        List<Long> tiles = new ArrayList<>(
                LongStream.of(line).filter(tile -> tile != 0).boxed().toList());
        long points = 0;
        for (int i = 0; i + 1 < tiles.size(); i++) {
            if (tiles.get(i).equals(tiles.get(i + 1))) {
                tiles.set(i, tiles.get(i) + tiles.remove(i + 1));
                points += tiles.get(i);
                if (merge == ONCE_PER_LINE) {
                    break;
                }
            }
        }
        long[] slid = Arrays.copyOf(tiles.stream().mapToLong(Long::longValue).toArray(), 4);
        return new Slide(Boards.ofTiles(new long[][] {slid, new long[4]}), points, !Arrays.equals(line, slid));
    }
}
