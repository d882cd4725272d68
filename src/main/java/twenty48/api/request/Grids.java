package twenty48.api.request;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.jspecify.annotations.Nullable;
import twenty48.api.problem.Rejection;
import twenty48.rules.Board;
import twenty48.rules.Rules;

/** Checks a request's {@code grid}. */
final class Grids {
    static final String DESCRIPTION = "Rows, top first, with at least one tile.";

    private static final String SIDE = Rules.MIN_SIDE + " to " + Rules.MAX_SIDE;

    private Grids() {}

    static Board toBoard(@Nullable List<List<Long>> grid) {
        List<List<Long>> rows = Input.required("grid", grid);
        if (!isSide(rows.size())) {
            throw Rejection.invalid("grid", "must have " + SIDE + " rows");
        }
        long[][] tiles = new long[rows.size()][];
        for (int row = 0; row < tiles.length; row++) {
            String field = "grid[" + row + "]";
            tiles[row] = toTiles(field, rows.get(row));
            if (tiles[row].length != tiles[0].length) {
                throw Rejection.invalid(field, "must have " + tiles[0].length + " cells, like the first row");
            }
        }
        Board board = Board.ofTiles(tiles);
        if (board.maxTile() == 0) {
            throw Rejection.invalid("grid", "must have at least one tile");
        }
        return board;
    }

    private static long[] toTiles(String field, @Nullable List<Long> row) {
        if (row == null || !isSide(row.size())) {
            throw Rejection.invalid(field, "must be an array of " + SIDE + " cells");
        }
        long[] tiles = new long[row.size()];
        for (int column = 0; column < tiles.length; column++) {
            long tile = requireNonNullElse(row.get(column), 0L);
            tiles[column] = tile == 0 ? 0 : Input.tile(field + "[" + column + "]", tile, 2);
        }
        return tiles;
    }

    private static boolean isSide(int length) {
        return length >= Rules.MIN_SIDE && length <= Rules.MAX_SIDE;
    }
}
