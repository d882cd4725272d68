package twenty48.rules;

import java.util.List;

/** The edge that a move slides the tiles toward. */
public enum Direction {
    UP,
    DOWN,
    LEFT,
    RIGHT;

    public static final List<Direction> ALL = List.of(values());

    public char letter() {
        return name().charAt(0);
    }
}
