package twenty48.store.commit;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * The writes that wait for a transaction. Each {@link Track} is bounded by weight, and the tracks take turns.
 */
final class WriteQueue {
    /** Caps a group's work, since its first write is answered only after its last. It also caps one subject's waiting writes. */
    private static final int GROUP_WEIGHT = 1_000;

    /** How long a game that another connection has locked is left alone before the next try. */
    private static final long BLOCKED_PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

    /** Jobs that a writer has taken, until it hands them to {@link #finish}. */
    record Turn(Track track, List<Job<?>> jobs) {}

    private record Blocked(List<Job<?>> jobs, long notBefore) {}

    private static final class Backlog {
        private final Deque<Job<?>> ready = new ArrayDeque<>();
        private int busyWriters;
        private int weight;
    }

    private final ReentrantLock lock = new ReentrantLock();
    private final Condition work = lock.newCondition();
    private final int capacity;
    private final Map<Track, Backlog> backlogs = new EnumMap<>(Track.class);
    private final Deque<Track> tracksByTurn = new ArrayDeque<>(List.of(Track.values()));
    private final Deque<List<Job<?>>> again = new ArrayDeque<>();
    private final Deque<Blocked> blocked = new ArrayDeque<>();
    private final Map<Object, Job<?>> waiting = new HashMap<>();
    private final Set<Object> taken = new HashSet<>();
    private boolean closed;

    WriteQueue(int capacity) {
        this.capacity = capacity;
        tracksByTurn.forEach(track -> backlogs.put(track, new Backlog()));
    }

    /** Accepts a write of any weight while its track has room left, so that small ones cannot starve a large one. */
    boolean offer(Track track, List<? extends Write<?, ?>> writes) {
        lock.lock();
        try {
            Backlog backlog = backlog(track);
            Job<?> crowd = waiting.get(writes.get(0).subject);
            if (closed || backlog.weight >= capacity || (crowd != null && crowd.writes.size() >= GROUP_WEIGHT)) {
                return false;
            }
            long now = System.nanoTime();
            for (Write<?, ?> write : writes) {
                write.beginWaiting(track, now);
                Job<?> job = waiting.computeIfAbsent(write.subject, Job::new);
                job.add(write);
                backlog.weight += write.weight;
                if (job.writes.size() == 1 && !taken.contains(job.subject)) {
                    backlog.ready.add(job);
                }
            }
            if (backlog.busyWriters < track.writers) {
                work.signal();
            }
            return true;
        } finally {
            lock.unlock();
        }
    }

    /** Waits for one write, never for more, and takes those that are there. Returns null once closed and empty. */
    @Nullable
    Turn take() throws InterruptedException {
        lock.lock();
        try {
            while (!closed || weight() > 0) {
                for (int i = 0; i < tracksByTurn.size(); i++) {
                    Track track = tracksByTurn.remove();
                    tracksByTurn.add(track);
                    Backlog backlog = backlog(track);
                    List<Job<?>> jobs = backlog.busyWriters == track.writers
                            ? List.of()
                            : track == Track.RETRIES ? takeRetry() : takeGroup(backlog.ready);
                    if (!jobs.isEmpty()) {
                        backlog.busyWriters++;
                        signalIfMore();
                        return new Turn(track, jobs);
                    }
                }
                if (blocked.isEmpty()) {
                    work.await();
                } else {
                    work.awaitNanos(BLOCKED_PAUSE_NANOS);
                }
            }
            work.signalAll();
            return null;
        } finally {
            lock.unlock();
        }
    }

    /** Gives back the room of writes that are about to be answered. */
    void release(List<Write<?, ?>> writes) {
        locked(() -> writes.forEach(write -> backlog(write.track).weight -= write.weight));
    }

    /** Has these jobs run again as one group, before any later write for their games. */
    void retry(List<Job<?>> jobs) {
        locked(() -> again.add(jobs));
    }

    void retryAfterPause(List<Job<?>> jobs) {
        locked(() -> blocked.add(new Blocked(jobs, System.nanoTime() + BLOCKED_PAUSE_NANOS)));
    }

    /** Ends a turn, and lets later writes have the games that are done with. The caller comes back for more. */
    void finish(Turn turn, List<Job<?>> done) {
        locked(() -> {
            backlog(turn.track()).busyWriters--;
            for (Job<?> job : done) {
                taken.remove(job.subject);
                Job<?> next = waiting.get(job.subject);
                if (next != null) {
                    backlog(next.first().track).ready.add(next);
                }
            }
        });
    }

    int weight() {
        lock.lock();
        try {
            return backlogs.values().stream()
                    .mapToInt(backlog -> backlog.weight)
                    .sum();
        } finally {
            lock.unlock();
        }
    }

    void close() {
        locked(() -> {
            closed = true;
            work.signalAll();
        });
    }

    /** Goes past {@link #GROUP_WEIGHT} rather than split the games of one request. */
    @SuppressWarnings("ReferenceEquality") // Each request has one Caller, and each kind of write one Procedure.
    private List<Job<?>> takeGroup(Deque<Job<?>> ready) {
        List<Job<?>> jobs = new ArrayList<>();
        int weight = 0;
        for (Write<?, ?> last = null; !ready.isEmpty(); ) {
            Write<?, ?> next = ready.element().first();
            if (last != null
                    && (next.procedure != last.procedure || (weight >= GROUP_WEIGHT && next.caller != last.caller))) {
                break;
            }
            Job<?> job = ready.remove();
            waiting.remove(job.subject);
            taken.add(job.subject);
            jobs.add(job);
            weight += job.weight();
            last = next;
        }
        return jobs;
    }

    /** Jobs that are known to be blocked go last, so that their neighbours do not wait with them. */
    private List<Job<?>> takeRetry() {
        if (!again.isEmpty()) {
            return again.remove();
        }
        return !blocked.isEmpty() && blocked.element().notBefore() - System.nanoTime() <= 0
                ? blocked.remove().jobs()
                : List.of();
    }

    private void signalIfMore() {
        if (backlogs.values().stream().anyMatch(backlog -> !backlog.ready.isEmpty())
                || !again.isEmpty()
                || !blocked.isEmpty()) {
            work.signal();
        }
    }

    private Backlog backlog(Track track) {
        return requireNonNull(backlogs.get(track));
    }

    private void locked(Runnable change) {
        lock.lock();
        try {
            change.run();
        } finally {
            lock.unlock();
        }
    }
}
