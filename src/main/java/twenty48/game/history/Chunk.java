package twenty48.game.history;

import twenty48.rules.Position;

/**
 * Up to 256 consecutive moves with the position before them, so that no move is far from a known position. The first
 * chunk starts before any edit, and each later one after the edits that came before its first move.
 */
public record Chunk(int number, Position start, Moves moves) {
    /** Part of the stored format. */
    public static final int CAPACITY = 256;

    /** The chunk that holds move {@code moveNumber}. Move 0, the start, counts as part of the first. */
    public static int numberOf(int moveNumber) {
        return Math.max(0, moveNumber - 1) / CAPACITY;
    }

    public int movesBefore() {
        return number * CAPACITY;
    }
}
