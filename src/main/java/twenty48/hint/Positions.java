package twenty48.hint;

import twenty48.rules.Direction;

/**
 * The boards that a search visits, each behind a {@code long} so that the usual game needs no allocation. The search
 * is depth-first, and uses a handle only until it makes the next one from the same parent.
 */
interface Positions {
    long root();

    int cellCount();

    /** What a slide with its evaluation costs, where a packed board's is 1. */
    int slideCost();

    /** The position after the slide, or the same handle if nothing moves. */
    long slide(long position, Direction direction);

    boolean isEmpty(long position, int cell);

    int emptyCount(long position);

    long withTile(long position, int cell, int place);

    /** The sum of the heuristic over all rows and columns. */
    int value(long position);

    /** Stands for the board in the transposition table. */
    long key(long position);
}
