package twenty48.store;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

/** The writes that wait for a transaction, bounded by their total weight. */
final class WriteQueue {
    /** Caps a group, so that the first in it is not kept waiting by the last. */
    private static final int GROUP_WEIGHT = 1_000;

    private final int capacity;
    private final Queue<Write<?>> writes = new ArrayDeque<>();
    private int weight;
    private boolean closed;

    WriteQueue(int capacity) {
        this.capacity = capacity;
    }

    /** Accepts a write of any weight while there is room left, so that small ones cannot starve a large one. */
    synchronized boolean offer(Write<?> write) {
        if (closed || weight >= capacity) {
            return false;
        }
        writes.add(write);
        weight += write.weight();
        notifyAll();
        return true;
    }

    /** Waits for one write, never for more, and takes those that are there. Returns none once closed and empty. */
    synchronized List<Write<?>> takeGroup() throws InterruptedException {
        while (writes.isEmpty() && !closed) {
            wait();
        }
        List<Write<?>> group = new ArrayList<>();
        int taken = 0;
        while (!writes.isEmpty() && taken < GROUP_WEIGHT) {
            Write<?> write = writes.remove();
            group.add(write);
            taken += write.weight();
        }
        weight -= taken;
        return group;
    }

    synchronized int weight() {
        return weight;
    }

    synchronized void close() {
        closed = true;
        notifyAll();
    }
}
