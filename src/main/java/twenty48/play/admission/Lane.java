package twenty48.play.admission;

import java.time.Duration;
import java.util.Locale;

/** A share of the server. Each has threads, a queue and memory for answers that the others cannot take. */
public enum Lane {
    /** Writes to one game. They need no thread, and wait in the writer's queue. */
    MOVES(8 << 20, 0, Duration.ZERO),
    /** Reads of one game, and other work of a millisecond or so. */
    SINGLE(8 << 20, 128 << 10, Duration.ofSeconds(4)),
    /** Batches and imports. */
    BULK(36 << 20, 7 << 20, Duration.ofSeconds(15)),
    HINTS(1 << 20, 1 << 10, Duration.ofSeconds(15)),
    /** Histories, replays, pictures and leaderboards. */
    HISTORY(16 << 20, 4 << 20, Duration.ofSeconds(15));

    /** A longer body can hold a long import, or take long to read. */
    private static final int MAX_SINGLE_BODY = 1 << 10;

    /** No bulk answer is more times as long as its request: the three bytes of <code>{},</code> make a whole game. */
    private static final int MAX_GROWTH = 256;

    final int answerBudget;
    final Duration longestWait;
    private final int longestAnswer;

    Lane(int answerBudget, int longestAnswer, Duration longestWait) {
        this.answerBudget = answerBudget;
        this.longestAnswer = longestAnswer;
        this.longestWait = longestWait;
    }

    /** The lane that a request of this one's has to take with a body of this size. */
    public Lane forBody(int bytes) {
        return isForPlayers() && bytes > MAX_SINGLE_BODY ? BULK : this;
    }

    /** Whether this lane's requests and answers are all small. */
    public boolean isForPlayers() {
        return this == MOVES || this == SINGLE;
    }

    /** What to set aside for an answer before the work that makes it begins. */
    long reserveFor(int bodyBytes) {
        return this == BULK ? Math.min(longestAnswer, (long) MAX_GROWTH * bodyBytes) : longestAnswer;
    }

    String tag() {
        return name().toLowerCase(Locale.ROOT);
    }
}
