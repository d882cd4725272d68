package twenty48.game;

import org.jspecify.annotations.Nullable;
import twenty48.rules.Direction;

/** A move in an imported list that cannot have been played. The message follows the name of that list. */
public final class IllegalMove extends RuntimeException {
    private final String reason;
    private final @Nullable Integer item;

    private IllegalMove(String reason, @Nullable Integer item) {
        super(reason, null, false, false);
        this.reason = reason;
        this.item = item;
    }

    static IllegalMove at(int number, Direction direction, boolean ended) {
        String fault = ended ? "comes after the end of the game" : "changes nothing";
        return new IllegalMove(
                "has " + direction.letter() + " at position " + number + ", which " + fault
                        + "; check the seed and rules",
                null);
    }

    public IllegalMove inItem(int index) {
        return new IllegalMove(reason, index);
    }

    public String reason() {
        return reason;
    }

    /** The game's place in its batch, if it is part of one. */
    public @Nullable Integer item() {
        return item;
    }
}
