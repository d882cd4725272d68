package twenty48.hint.values;

/**
 * For 4×4: four tuples of five cells, each in the board's eight symmetries. A tuple cannot see how far the game has
 * got, so each stage has weights of its own, and one more weight goes by the sum of all tiles.
 */
final class StagedTuples implements Features {
    static final int STAGES = 3;
    private static final int TUPLE_SIZE = 1 << 20;
    static final int STAGE_SIZE = 4 * TUPLE_SIZE;

    /** Sums of tiles at which the first 8192, and the first 16384, have usually just been made. */
    private static final int MIDDLE_STAGE = 8_400;

    private static final int LAST_STAGE = 16_600;
    private static final int SUMS = 1_024;
    private static final int SUM_STEP = 32;

    @Override
    public int count() {
        return 33;
    }

    @Override
    public int size() {
        return STAGES * STAGE_SIZE + SUMS;
    }

    @Override
    public void find(long board, int[] indexes) {
        int sum = Packed.sumOfTiles(board);
        int stage = STAGE_SIZE * (sum < MIDDLE_STAGE ? 0 : sum < LAST_STAGE ? 1 : 2);
        findInMirrors(board, stage, indexes, 0);
        findInMirrors(Packed.transpose(board), stage, indexes, 16);
        indexes[32] = STAGES * STAGE_SIZE + Math.min(SUMS - 1, sum / SUM_STEP);
    }

    private static void findInMirrors(long board, int stage, int[] indexes, int at) {
        long mirrored = Packed.mirror(board);
        findTuples(board, stage, indexes, at);
        findTuples(mirrored, stage, indexes, at + 4);
        findTuples(Packed.flip(board), stage, indexes, at + 8);
        findTuples(Packed.flip(mirrored), stage, indexes, at + 12);
    }

    /** The cells 0 1 2 3 4 and 0 1 2 4 5, and the same one row down. */
    private static void findTuples(long board, int stage, int[] indexes, int at) {
        int upper = (int) board;
        int lower = (int) (board >>> 16);
        indexes[at] = stage + (upper & 0xFFFFF);
        indexes[at + 1] = stage + TUPLE_SIZE + (lower & 0xFFFFF);
        indexes[at + 2] = stage + 2 * TUPLE_SIZE + ((upper & 0xFFF) | ((upper >>> 4) & 0xFF000));
        indexes[at + 3] = stage + 3 * TUPLE_SIZE + ((lower & 0xFFF) | ((lower >>> 4) & 0xFF000));
    }
}
