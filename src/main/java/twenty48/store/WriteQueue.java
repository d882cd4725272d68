package twenty48.store;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;
import twenty48.identity.WatchId;

/**
 * The writes that wait for a transaction. Single and bulk writes each have a lane, bounded by weight, and jobs that
 * must run again have a third, so that none of the three can take another's turn.
 */
final class WriteQueue {
    /** Caps a group, so that the first in it is not kept waiting by the last. No game may have more waiting. */
    private static final int GROUP_WEIGHT = 1_000;

    /** How long a game that another connection has locked is left alone before the next try. */
    private static final long BLOCKED_PAUSE_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

    /** Jobs that a writer has taken, until it hands them to {@link #finish}. */
    record Turn(Lane lane, List<Job> jobs) {}

    private record Blocked(List<Job> jobs, long notBefore) {}

    static final class Lane {
        private final Deque<Job> ready = new ArrayDeque<>();
        private int freeWriters;
        private int weight;

        private Lane(int writers) {
            freeWriters = writers;
        }
    }

    private final ReentrantLock lock = new ReentrantLock();
    private final Condition work = lock.newCondition();
    private final int capacity;
    private final Lane single;
    private final Lane bulk = new Lane(1);
    private final Lane retries = new Lane(1);
    private final Deque<Lane> lanesByTurn;
    private final Deque<List<Job>> again = new ArrayDeque<>();
    private final Deque<Blocked> blocked = new ArrayDeque<>();
    private final Map<WatchId, Job> waiting = new HashMap<>();
    private final Set<WatchId> taken = new HashSet<>();
    private boolean closed;

    WriteQueue(int capacity, int singleWriters) {
        this.capacity = capacity;
        this.single = new Lane(singleWriters);
        this.lanesByTurn = new ArrayDeque<>(List.of(single, bulk, retries));
    }

    /** Accepts a write of any weight while its lane has room left, so that small ones cannot starve a large one. */
    boolean offer(List<? extends Command<?>> commands) {
        lock.lock();
        try {
            Command<?> first = commands.get(0);
            Lane lane = laneOf(first.write);
            Job crowd = waiting.get(first.change.game());
            if (closed || lane.weight >= capacity || (crowd != null && crowd.commands.size() >= GROUP_WEIGHT)) {
                return false;
            }
            for (Command<?> command : commands) {
                Job job = waiting.computeIfAbsent(command.change.game(), Job::new);
                job.commands.add(command);
                lane.weight += command.change.weight();
                if (job.commands.size() == 1 && !taken.contains(job.game)) {
                    lane.ready.add(job);
                }
            }
            if (lane.freeWriters > 0) {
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
            while (!closed || single.weight + bulk.weight > 0) {
                for (int i = 0; i < lanesByTurn.size(); i++) {
                    Lane lane = lanesByTurn.remove();
                    lanesByTurn.add(lane);
                    List<Job> jobs =
                            lane.freeWriters == 0 ? List.of() : lane == retries ? takeRetry() : takeGroup(lane);
                    if (!jobs.isEmpty()) {
                        lane.freeWriters--;
                        signalIfMore();
                        return new Turn(lane, jobs);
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

    /** Gives back the room of commands that are about to be answered. */
    void release(List<Command<?>> commands) {
        locked(() -> commands.forEach(command -> laneOf(command.write).weight -= command.change.weight()));
    }

    /** Has these jobs run again as one group, before any later command for their games. */
    void retry(List<Job> jobs) {
        locked(() -> again.add(jobs));
    }

    void retryAfterPause(List<Job> jobs) {
        locked(() -> blocked.add(new Blocked(jobs, System.nanoTime() + BLOCKED_PAUSE_NANOS)));
    }

    /** Ends a turn, and lets later commands have the games that are done with. The caller comes back for more. */
    void finish(Turn turn, List<Job> done) {
        locked(() -> {
            turn.lane().freeWriters++;
            for (Job job : done) {
                taken.remove(job.game);
                Job next = waiting.get(job.game);
                if (next != null) {
                    laneOf(next.firstWrite()).ready.add(next);
                }
            }
        });
    }

    int weight() {
        lock.lock();
        try {
            return single.weight + bulk.weight;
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

    /** Goes past the cap to keep one request's games together. */
    @SuppressWarnings("ReferenceEquality") // Each request has one Write.
    private List<Job> takeGroup(Lane lane) {
        List<Job> jobs = new ArrayList<>(Math.min(lane.ready.size(), GROUP_WEIGHT));
        int weight = 0;
        while (!lane.ready.isEmpty()
                && (weight < GROUP_WEIGHT
                        || lane.ready.element().firstWrite()
                                == jobs.get(jobs.size() - 1).firstWrite())) {
            Job job = lane.ready.remove();
            waiting.remove(job.game);
            taken.add(job.game);
            jobs.add(job);
            weight += job.weight();
        }
        return jobs;
    }

    /** Jobs that are known to be blocked go last, so that their neighbours do not wait with them. */
    private List<Job> takeRetry() {
        if (!again.isEmpty()) {
            return again.remove();
        }
        return !blocked.isEmpty() && blocked.element().notBefore() - System.nanoTime() <= 0
                ? blocked.remove().jobs()
                : List.of();
    }

    private void signalIfMore() {
        if (!single.ready.isEmpty() || !bulk.ready.isEmpty() || !again.isEmpty() || !blocked.isEmpty()) {
            work.signal();
        }
    }

    private Lane laneOf(Write write) {
        return write.bulk() ? bulk : single;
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
