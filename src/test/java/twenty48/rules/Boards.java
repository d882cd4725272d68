package twenty48.rules;

import java.util.Random;
import java.util.stream.Stream;

/** Boards for tests, drawn as text or at random. */
public final class Boards {
    private Boards() {}

    public static Board board(String... rows) {
        return ofTiles(Stream.of(rows)
                .map(row -> Stream.of(row.trim().split(" +", -1))
                        .mapToLong(tile -> tile.equals(".") ? 0 : Long.parseLong(tile))
                        .toArray())
                .toArray(long[][]::new));
    }

    public static Board ofTiles(long[][] grid) {
        byte[] places = new byte[grid.length * grid[0].length];
        for (int cell = 0; cell < places.length; cell++) {
            places[cell] = (byte) Tiles.POWERS_OF_TWO.placeOf(grid[cell / grid[0].length][cell % grid[0].length]);
        }
        return Board.classic(grid[0].length, places);
    }

    /** Few distinct tiles and a random density, so that merges, full boards and dead boards all occur. */
    public static Board random(Random random, int rows, int columns) {
        int lowest = 1 + random.nextInt(30);
        int kinds = 1 + random.nextInt(10);
        int emptyPercent = Math.max(0, random.nextInt(130) - 40);
        byte[] cells = new byte[rows * columns];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = (byte) (random.nextInt(100) < emptyPercent ? 0 : lowest + random.nextInt(kinds));
        }
        cells[random.nextInt(cells.length)] = (byte) lowest;
        return Board.classic(columns, cells);
    }
}
