package twenty48.hint;

import twenty48.rules.Board;
import twenty48.rules.Cell;
import twenty48.rules.Direction;
import twenty48.rules.Merge;
import twenty48.rules.Slide;
import twenty48.rules.Spawn;

/** Boards of any size and any tiles, moved by the rules themselves. A handle is a depth in the search's stack. */
final class GeneralPositions implements Positions {
    /** Measured against a packed slide, a general one costs this much, and 1 more for each cell. */
    private static final int BASE_COST = 6;

    private final Board[] boards = new Board[2 * Expectimax.MAX_DEPTH + 2];
    private final byte[][] cells = new byte[boards.length][];
    private final Merge merge;
    private final Heuristic.Lines lines;
    private final int rows;
    private final int columns;

    GeneralPositions(Board root, Merge merge) {
        this.merge = merge;
        this.lines = Heuristic.TUNED.forTilesUpTo(root.maxTile());
        this.rows = root.rows();
        this.columns = root.columns();
        push(-1, root);
    }

    @Override
    public long root() {
        return 0;
    }

    @Override
    public int cellCount() {
        return rows * columns;
    }

    @Override
    public int slideCost() {
        return BASE_COST + cellCount();
    }

    @Override
    public long slide(long position, Direction direction) {
        Slide slide = boards[(int) position].slide(direction, merge);
        return slide.moved() ? push(position, slide.board()) : position;
    }

    @Override
    public boolean isEmpty(long position, int cell) {
        return cells[(int) position][cell] == 0;
    }

    @Override
    public int emptyCount(long position) {
        return boards[(int) position].emptyCount();
    }

    @Override
    public long withTile(long position, int cell, int exponent) {
        return push(
                position,
                boards[(int) position].with(new Spawn(new Cell(cell / columns, cell % columns), 1 << exponent)));
    }

    @Override
    public int value(long position) {
        byte[] board = cells[(int) position];
        int value = 0;
        for (int row = 0; row < rows; row++) {
            value += lines.value(board, row * columns, 1, columns);
        }
        for (int column = 0; column < columns; column++) {
            value += lines.value(board, column, columns, rows);
        }
        return value;
    }

    /** A 64-bit FNV hash. A collision is far too rare to matter, and could only make a hint a little worse. */
    @Override
    public long key(long position) {
        long hash = 0xcbf29ce484222325L;
        for (byte exponent : cells[(int) position]) {
            hash = (hash ^ exponent) * 0x100000001b3L;
        }
        return hash;
    }

    private long push(long parent, Board board) {
        int depth = (int) parent + 1;
        boards[depth] = board;
        cells[depth] = board.exponents();
        return depth;
    }
}
