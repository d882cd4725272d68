package twenty48.rules;

import org.jspecify.annotations.Nullable;

/** The one slide. A direction only decides where a line starts and which way it is read. */
final class Line {
    private Line() {}

    /**
     * Slides the tiles at {@code edge}, {@code edge + step}, … of {@code before} into the empty {@code after}.
     *
     * @param destinations if given, receives the index that each tile ends at
     * @return the points of the line's merges
     */
    static long slide(
            byte[] before, byte[] after, int edge, int step, int length, Merge merge, int @Nullable [] destinations) {
        long points = 0;
        int last = edge - step;
        byte mergeable = 0;
        for (int i = 0, at = edge; i < length; i++, at += step) {
            byte tile = before[at];
            if (tile == 0) {
                continue;
            }
            if (merges(tile, mergeable) && (merge == Merge.CLASSIC || points == 0)) {
                after[last]++;
                points += 1L << after[last];
                mergeable = 0;
            } else {
                last += step;
                after[last] = tile;
                mergeable = tile;
            }
            if (destinations != null) {
                destinations[at] = last;
            }
        }
        return points;
    }

    /** Whether the slide would change the line, which is quicker to see than to do. */
    static boolean canSlide(byte[] cells, int edge, int step, int length) {
        for (int i = 1, at = edge; i < length; i++, at += step) {
            byte behind = cells[at + step];
            if (behind != 0 && (cells[at] == 0 || merges(behind, cells[at]))) {
                return true;
            }
        }
        return false;
    }

    private static boolean merges(byte tile, byte neighbour) {
        return tile == neighbour;
    }
}
