package twenty48.store.commit;

import java.time.Duration;

/** A part of the write queue, with room and writers of its own, so that one kind of write cannot hold up another. */
enum Track {
    /** With fewer writers, a move waits for the group before it. With more, groups shrink and each move costs more. */
    SINGLE(3, Duration.ofSeconds(4)),
    BULK(1, Duration.ofSeconds(10)),
    /** Jobs that must run again. Their writes still count as waiting on the track that they came by. */
    RETRIES(1, Duration.ZERO);

    final int writers;
    final Duration longestWait;

    Track(int writers, Duration longestWait) {
        this.writers = writers;
        this.longestWait = longestWait;
    }
}
