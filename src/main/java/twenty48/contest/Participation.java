package twenty48.contest;

import java.util.UUID;

/** A player's standing in one round of one contest. */
public record Participation(Contest contest, Round round, Standing standing) {
    /** A list counts each rank only so far, so that a page costs the same in contests of any size. */
    public static final int MAX_COUNTED_RANK = 1_000;

    /** A place in a player's list, which runs from the latest seat back. */
    public record Cursor(long joinedAt, int round, UUID contest) {
        public static final Cursor START = new Cursor(Long.MAX_VALUE, Integer.MAX_VALUE, new UUID(0, 0));
    }
}
