package twenty48.store.commit;

import java.util.ArrayList;
import java.util.List;

/** The writes that wait for one subject, in order of arrival. It is in at most one group at a time. */
public final class Job<S> {
    /** Few enough that a replica which is always a little late does not starve. */
    private static final int LOSSES_BEFORE_LOCKING = 3;

    public final Object subject;
    public final List<Write<S, ?>> writes = new ArrayList<>(1);
    int losses;

    Job(Object subject) {
        this.subject = subject;
    }

    /** Whether other writers have got there first so often that it should lock its rows before it reads them. */
    public boolean needsLock() {
        return losses >= LOSSES_BEFORE_LOCKING;
    }

    @SuppressWarnings("unchecked") // All writes with one subject have one procedure.
    void add(Write<?, ?> write) {
        writes.add((Write<S, ?>) write);
    }

    Write<S, ?> first() {
        return writes.get(0);
    }

    int weight() {
        int weight = 0;
        for (Write<S, ?> write : writes) {
            weight += write.weight;
        }
        return weight;
    }
}
