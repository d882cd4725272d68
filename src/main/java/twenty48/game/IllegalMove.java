package twenty48.game;

import org.jspecify.annotations.Nullable;
import twenty48.rules.Direction;

/** A move or an edit of an import that cannot have been made. The message follows the name of its field. */
public final class IllegalMove extends RuntimeException {
    private final String field;
    private final String reason;
    private final @Nullable Integer item;

    private IllegalMove(String field, String reason, @Nullable Integer item) {
        super(reason, null, false, false);
        this.field = field;
        this.reason = reason;
        this.item = item;
    }

    static IllegalMove at(int number, Direction direction, boolean ended) {
        String fault = ended ? "comes after the end of the game" : "changes nothing";
        return new IllegalMove(
                "moves",
                "has " + direction.letter() + " at position " + number + ", which " + fault
                        + "; check the seed and rules",
                null);
    }

    static IllegalMove ofEdit(int index, String fault) {
        return new IllegalMove("edits[" + index + "]", fault, null);
    }

    public IllegalMove inItem(int index) {
        return new IllegalMove(field, reason, index);
    }

    public String field() {
        return field;
    }

    public String reason() {
        return reason;
    }

    /** The game's place in its batch, if it is part of one. */
    public @Nullable Integer item() {
        return item;
    }
}
