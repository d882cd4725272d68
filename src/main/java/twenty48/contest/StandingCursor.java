package twenty48.contest;

import java.time.Instant;
import twenty48.identity.PlayerId;

/** A place in a round's order: best score first, then who reached it earliest, then player ID. */
public record StandingCursor(int round, long rank, long score, Instant reachedAt, PlayerId playerId) {}
