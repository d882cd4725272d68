package twenty48.hint;

import twenty48.rules.Board;
import twenty48.rules.Direction;
import twenty48.rules.Line;
import twenty48.rules.Merge;
import twenty48.rules.Tiles;

/** What the one slide and the heuristic make of every row of four cells, each packed as four bits a cell. */
final class RowTables {
    private static final int ROWS = 1 << 16;
    private static final RowTables CLASSIC = new RowTables(Merge.CLASSIC, Heuristic.TUNED);
    private static final RowTables ONCE_PER_LINE = new RowTables(Merge.ONCE_PER_LINE, Heuristic.TUNED);

    final char[] left = new char[ROWS];
    final char[] right = new char[ROWS];
    final int[] value = new int[ROWS];

    RowTables(Merge merge, Heuristic heuristic) {
        Heuristic.Lines lines = heuristic.forTiles(Tiles.POWERS_OF_TWO, 1);
        for (int row = 0; row < ROWS; row++) {
            byte[] cells = new byte[4];
            for (int cell = 0; cell < cells.length; cell++) {
                cells[cell] = (byte) ((row >> (4 * cell)) & 15);
            }
            Board board = Board.classic(4, cells);
            left[row] = (char)
                    PackedPositions.pack(board.slide(Direction.LEFT, merge).board());
            right[row] = (char)
                    PackedPositions.pack(board.slide(Direction.RIGHT, merge).board());
            value[row] = lines.value(cells, new Line(0, 1, 4));
        }
    }

    static RowTables of(Merge merge) {
        return switch (merge) {
            case CLASSIC -> CLASSIC;
            case ONCE_PER_LINE -> ONCE_PER_LINE;
        };
    }
}
