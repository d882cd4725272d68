package twenty48.outcome;

import java.util.UUID;

/** A place in a list of a key's games or contests, which runs from the highest serial number down. */
public record ListCursor(long serial, UUID id) {
    public static final ListCursor START = new ListCursor(Long.MAX_VALUE, new UUID(0, 0));
}
