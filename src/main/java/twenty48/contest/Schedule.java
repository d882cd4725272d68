package twenty48.contest;

import static java.util.Objects.requireNonNullElse;

import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import twenty48.game.RoundPhase;

/**
 * When a contest's rounds are. They are numbered from 1.
 *
 * @param roundSeconds null if the one round never closes
 */
public record Schedule(Instant opensAt, @Nullable Integer roundSeconds, boolean repeats) {
    public static final int MIN_ROUND_SECONDS = 5;
    public static final int MAX_ROUND_SECONDS = 366 * 24 * 60 * 60;

    /** The last round that has opened, or the first before that. */
    public int latestRound(Instant now) {
        return !repeats || roundSeconds == null || now.isBefore(opensAt)
                ? 1
                : 1 + Math.toIntExact(Duration.between(opensAt, now).toSeconds() / roundSeconds);
    }

    Instant opening(int round) {
        return opensAt.plusSeconds((round - 1L) * requireNonNullElse(roundSeconds, 0));
    }

    @Nullable
    Instant close(int round) {
        return roundSeconds == null ? null : opening(round + 1);
    }

    RoundStatus status(int round, Instant now) {
        if (now.isBefore(opening(round))) {
            return RoundStatus.UPCOMING;
        }
        return RoundPhase.at(now, close(round)) == RoundPhase.OPEN ? RoundStatus.OPEN : RoundStatus.CLOSED;
    }
}
