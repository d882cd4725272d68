package twenty48.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An immutable grid of tiles. Each cell holds its tile's exponent, or 0 when empty, in row-major order. */
public final class Board {
    private final int rows;
    private final int columns;
    private final byte[] cells;

    private Board(int rows, int columns, byte[] cells) {
        this.rows = rows;
        this.columns = columns;
        this.cells = cells;
    }

    public static Board empty(int rows, int columns) {
        return new Board(rows, columns, new byte[rows * columns]);
    }

    public static Board ofExponents(int columns, byte[] exponents) {
        return new Board(exponents.length / columns, columns, exponents.clone());
    }

    /** Takes a rectangle whose cells are 0 or a power of two. */
    public static Board ofTiles(long[][] grid) {
        Board board = empty(grid.length, grid[0].length);
        for (int i = 0; i < board.cells.length; i++) {
            board.cells[i] = exponentOf(grid[i / board.columns][i % board.columns]);
        }
        return board;
    }

    public int rows() {
        return rows;
    }

    public int columns() {
        return columns;
    }

    public byte[] exponents() {
        return cells.clone();
    }

    public long[][] tiles() {
        long[][] grid = new long[rows][];
        for (int row = 0; row < rows; row++) {
            grid[row] = new long[columns];
            for (int column = 0; column < columns; column++) {
                grid[row][column] = tileOf(cells[row * columns + column]);
            }
        }
        return grid;
    }

    public long maxTile() {
        int max = 0;
        for (byte exponent : cells) {
            max = Math.max(max, exponent);
        }
        return tileOf(max);
    }

    public int emptyCount() {
        int count = 0;
        for (byte exponent : cells) {
            count += exponent == 0 ? 1 : 0;
        }
        return count;
    }

    /** The empty cell that has {@code n} empty cells before it in row-major order. */
    Cell emptyCell(int n) {
        int index = -1;
        for (int seen = 0; seen <= n; seen += cells[index] == 0 ? 1 : 0) {
            index++;
        }
        return cellAt(index);
    }

    public Board with(Spawn spawn) {
        byte[] next = cells.clone();
        next[spawn.cell().row() * columns + spawn.cell().column()] = exponentOf(spawn.value());
        return new Board(rows, columns, next);
    }

    public Slide slide(Direction direction, Merge merge) {
        byte[] after = new byte[cells.length];
        long points = slideLines(direction, merge, after, null);
        return new Slide(new Board(rows, columns, after), points, !Arrays.equals(cells, after));
    }

    /** The path of each tile that the slide moves or merges, in row-major order. */
    public List<TilePath> paths(Direction direction, Merge merge) {
        byte[] after = new byte[cells.length];
        int[] destinations = new int[cells.length];
        slideLines(direction, merge, after, destinations);
        List<TilePath> paths = new ArrayList<>();
        for (int from = 0; from < cells.length; from++) {
            int to = destinations[from];
            boolean merged = after[to] != cells[from];
            if (cells[from] != 0 && (merged || to != from)) {
                paths.add(new TilePath(cellAt(from), cellAt(to), tileOf(cells[from]), merged));
            }
        }
        return paths;
    }

    /** Whether a slide would change the board. The merge mode makes no difference. */
    public boolean canSlide(Direction direction) {
        int step = step(direction);
        int length = lineLength(direction);
        for (int line = 0; line * length < cells.length; line++) {
            if (Line.canSlide(cells, edge(direction, line), step, length)) {
                return true;
            }
        }
        return false;
    }

    public List<Direction> legalMoves() {
        List<Direction> legal = new ArrayList<>(Direction.ALL.size());
        for (Direction direction : Direction.ALL) {
            if (canSlide(direction)) {
                legal.add(direction);
            }
        }
        return legal;
    }

    public boolean isStuck() {
        for (Direction direction : Direction.ALL) {
            if (canSlide(direction)) {
                return false;
            }
        }
        return true;
    }

    private long slideLines(Direction direction, Merge merge, byte[] after, int @Nullable [] destinations) {
        int step = step(direction);
        int length = lineLength(direction);
        long points = 0;
        for (int line = 0; line * length < cells.length; line++) {
            points += Line.slide(cells, after, edge(direction, line), step, length, merge, destinations);
        }
        return points;
    }

    private int edge(Direction direction, int line) {
        return switch (direction) {
            case UP -> line;
            case DOWN -> cells.length - columns + line;
            case LEFT -> line * columns;
            case RIGHT -> line * columns + columns - 1;
        };
    }

    private int step(Direction direction) {
        return switch (direction) {
            case UP -> columns;
            case DOWN -> -columns;
            case LEFT -> 1;
            case RIGHT -> -1;
        };
    }

    private int lineLength(Direction direction) {
        return direction == Direction.UP || direction == Direction.DOWN ? rows : columns;
    }

    private Cell cellAt(int index) {
        return new Cell(index / columns, index % columns);
    }

    private static long tileOf(int exponent) {
        return exponent == 0 ? 0 : 1L << exponent;
    }

    private static byte exponentOf(long tile) {
        return (byte) (tile == 0 ? 0 : Long.numberOfTrailingZeros(tile));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board board && columns == board.columns && Arrays.equals(cells, board.cells);
    }

    @Override
    public int hashCode() {
        return 31 * columns + Arrays.hashCode(cells);
    }

    @Override
    public String toString() {
        return Arrays.deepToString(tiles());
    }
}
