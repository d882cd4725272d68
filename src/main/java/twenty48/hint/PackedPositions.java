package twenty48.hint;

import java.util.stream.LongStream;
import java.util.stream.Stream;
import twenty48.rules.Board;
import twenty48.rules.Direction;
import twenty48.rules.Spawns;
import twenty48.rules.Tiles;

/** The usual 4×4 game, where the handle is the board: four bits a cell, with the first cell lowest. */
final class PackedPositions implements Positions {
    private static final long LOWEST_BITS = 0x1111111111111111L;

    private final long root;
    private final char[] left;
    private final char[] right;
    private final int[] values;

    PackedPositions(Board root, RowTables tables) {
        this.root = pack(root);
        this.left = tables.left;
        this.right = tables.right;
        this.values = tables.value;
    }

    /** Four bits end at 32768, so the tiles must not add up to more than that within a search. */
    static boolean canHold(Board board, Spawns spawns) {
        long largestSpawn = board.series()
                .value(spawns.shares().get(spawns.shares().size() - 1).place());
        long sum = Stream.of(board.tiles()).flatMapToLong(LongStream::of).sum();
        return board.series() == Tiles.POWERS_OF_TWO
                && board.layout().walls().isEmpty()
                && board.rows() == 4
                && board.columns() == 4
                && sum + largestSpawn * Expectimax.MAX_DEPTH < 65_536;
    }

    static long pack(Board board) {
        byte[] cells = board.places();
        long packed = 0;
        for (int cell = 0; cell < cells.length; cell++) {
            packed |= (cells[cell] & 15L) << (4 * cell);
        }
        return packed;
    }

    @Override
    public long root() {
        return root;
    }

    @Override
    public int cellCount() {
        return 16;
    }

    @Override
    public int slideCost() {
        return 1;
    }

    @Override
    public long slide(long position, Direction direction) {
        char[] table = direction == Direction.LEFT || direction == Direction.UP ? left : right;
        boolean alongRows = direction == Direction.LEFT || direction == Direction.RIGHT;
        return alongRows ? slideRows(position, table) : transpose(slideRows(transpose(position), table));
    }

    @Override
    public boolean isEmpty(long position, int cell) {
        return ((position >>> (4 * cell)) & 15) == 0;
    }

    @Override
    public int emptyCount(long position) {
        return Long.bitCount(~(position | position >>> 1 | position >>> 2 | position >>> 3) & LOWEST_BITS);
    }

    @Override
    public long withTile(long position, int cell, int place) {
        return position | (long) place << (4 * cell);
    }

    @Override
    public int value(long position) {
        return valueOfRows(position) + valueOfRows(transpose(position));
    }

    @Override
    public long key(long position) {
        return position;
    }

    private int valueOfRows(long board) {
        return values[row(board, 0)] + values[row(board, 1)] + values[row(board, 2)] + values[row(board, 3)];
    }

    private static long slideRows(long board, char[] table) {
        return table[row(board, 0)]
                | (long) table[row(board, 1)] << 16
                | (long) table[row(board, 2)] << 32
                | (long) table[row(board, 3)] << 48;
    }

    private static int row(long board, int number) {
        return (int) (board >>> (16 * number)) & 0xFFFF;
    }

    /** Mirrors each 2×2 block across its diagonal, and then the four blocks across the board's. */
    private static long transpose(long board) {
        return swap(swap(board, 0x0000F0F00000F0F0L, 12), 0x00000000FF00FF00L, 24);
    }

    /** Exchanges the bits under the mask with those {@code distance} above them. */
    private static long swap(long bits, long mask, int distance) {
        long difference = (bits ^ (bits >>> distance)) & mask;
        return bits ^ difference ^ (difference << distance);
    }
}
