package twenty48.hint.values;

import static org.assertj.core.api.Assertions.assertThat;
import static twenty48.rules.Boards.board;

import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class FeaturesTest {
    private static final RankedTiles RANKED = (RankedTiles) Model.FOUR_BY_FOUR.features;

    @Test
    void largeTilesAreShownByTheirOrder() {
        assertThat(RANKED.shown(Packed.of(board("16384 4096 2048 64", "2 . . ."))))
                .isEqualTo(Packed.of(board("1024 512 256 64", "2 . . .")));
        assertThat(RANKED.shown(Packed.of(board("32768 8192 4096 128", "256 256 . ."))))
                .isEqualTo(Packed.of(board("1024 1024 1024 128", "256 256 . .")));
    }

    @Property(seed = "1", tries = 200)
    void aBoardHasTheWeightsOfItsMirrorImages(@ForAll long board) {
        assertThat(weightsOf(board))
                .containsExactly(weightsOf(Packed.mirror(board)))
                .containsExactly(weightsOf(Packed.transpose(board)));
        assertThat(IntStream.of(weightsOf(board))).allMatch(index -> index >= 0 && index < RANKED.size());
    }

    private static int[] weightsOf(long board) {
        int[] indexes = new int[RANKED.count()];
        RANKED.find(board, indexes);
        return IntStream.of(indexes).sorted().toArray();
    }
}
