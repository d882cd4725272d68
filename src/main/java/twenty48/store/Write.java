package twenty48.store;

import java.time.Duration;
import java.util.function.BooleanSupplier;

/**
 * What the commands of one request share.
 *
 * @param bulk whether it waits among the large writes, which leave single ones a lane of their own
 * @param abandoned whether its client has left
 * @param deadline when it stops waiting, by {@link System#nanoTime}
 */
record Write(boolean bulk, BooleanSupplier abandoned, long deadline) {
    private static final Duration SINGLE_WAIT = Duration.ofSeconds(4);
    private static final Duration BULK_WAIT = Duration.ofSeconds(10);

    static Write starting(boolean bulk, BooleanSupplier abandoned) {
        return new Write(bulk, abandoned, System.nanoTime() + (bulk ? BULK_WAIT : SINGLE_WAIT).toNanos());
    }

    boolean isOverdue() {
        return System.nanoTime() - deadline > 0;
    }
}
