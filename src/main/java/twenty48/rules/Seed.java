package twenty48.rules;

import java.nio.ByteBuffer;
import java.util.HexFormat;

/** The text that fixes all of a game's spawns. */
public record Seed(String text) {
    public static final int MAX_LENGTH = 256;

    /** Draws spawn {@code number}. Stored games and outside checks depend on this formula: it never changes. */
    public Spawn spawn(int number, Board board, Spawns spawns) {
        ByteBuffer digest = ByteBuffer.wrap(Sha256.of(number + ":" + text));
        Cell cell = board.emptyCell(Integer.remainderUnsigned(digest.getInt(), board.emptyCount()));
        return new Spawn(cell, (int)
                board.series().value(spawns.draw(Integer.remainderUnsigned(digest.getInt(), 100))));
    }

    public String hash() {
        return HexFormat.of().formatHex(Sha256.of(text));
    }

    /** Hides the text, which may be a secret, from logs. */
    @Override
    public String toString() {
        return "Seed[" + hash() + "]";
    }
}
