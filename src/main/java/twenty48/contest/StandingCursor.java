package twenty48.contest;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import twenty48.identity.PlayerId;

/** A place in a round's order: highest merit first, then who reached it earliest, then player ID. */
public record StandingCursor(int round, long rank, long merit, Instant reachedAt, PlayerId playerId) {
    public static StandingCursor after(Round round, Standing last) {
        return new StandingCursor(
                round.number(), requireNonNull(last.rank()), last.merit(), last.reachedAt(), last.playerId());
    }
}
