package twenty48.admission;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import twenty48.admission.RefusalCounts.Why;
import twenty48.outcome.Refusal;

/** Starts a lane's requests when it has a thread and memory for them. Clients take turns, so none can fill it. */
final class Gate {
    /** A request that waits. {@code start} must not block, and is handed the step that gives its thread back. */
    record Entrant(
            Caller caller,
            BooleanSupplier reserve,
            long deadline,
            Consumer<Runnable> start,
            Consumer<Refusal> refuse) {}

    private final Lane lane;
    private final int maxWaiting;
    private final RefusalCounts refusals;
    private final Map<String, Deque<Entrant>> byClient = new LinkedHashMap<>();
    private int waiting;
    private int freeThreads;

    Gate(Lane lane, int threads, int maxWaiting, RefusalCounts refusals) {
        this.lane = lane;
        this.freeThreads = threads;
        this.maxWaiting = maxWaiting;
        this.refusals = refusals;
    }

    synchronized void enter(Entrant entrant) {
        Deque<Entrant> own = byClient.computeIfAbsent(entrant.caller().address(), client -> new ArrayDeque<>());
        own.add(entrant);
        waiting++;
        startWhatFits();
        if (waiting > maxWaiting) {
            Deque<Entrant> longest = Collections.max(byClient.values(), Comparator.comparingInt(Deque::size));
            Deque<Entrant> shortened = longest.size() > own.size() ? longest : own;
            Entrant last = shortened.removeLast();
            if (shortened.isEmpty()) {
                byClient.remove(last.caller().address());
            }
            refuse(last, Why.FULL);
        }
    }

    /** Drops those whose time is up or whose client has left, and starts any for which memory has come free. */
    synchronized void sweep() {
        byClient.values().removeIf(entrants -> {
            entrants.removeIf(this::dropped);
            return entrants.isEmpty();
        });
        startWhatFits();
    }

    synchronized void startWhatFits() {
        while (freeThreads > 0 && waiting > 0) {
            Deque<Entrant> entrants = byClient.values().iterator().next();
            Entrant next = entrants.element();
            if (!dropped(next)) {
                if (!next.reserve().getAsBoolean()) {
                    return;
                }
                waiting--;
                freeThreads--;
                next.start().accept(this::leave);
            }
            entrants.remove();
            byClient.remove(next.caller().address());
            if (!entrants.isEmpty()) {
                byClient.put(next.caller().address(), entrants);
            }
        }
    }

    synchronized int waiting() {
        return waiting;
    }

    private synchronized void leave() {
        freeThreads++;
        startWhatFits();
    }

    private boolean dropped(Entrant entrant) {
        boolean left = entrant.caller().hasLeft();
        if (left || System.nanoTime() - entrant.deadline() > 0) {
            refuse(entrant, left ? Why.CLIENT_LEFT : Why.DEADLINE);
            return true;
        }
        return false;
    }

    private void refuse(Entrant entrant, Why why) {
        waiting--;
        refusals.count(lane.tag(), why);
        entrant.refuse().accept(Refusal.overloaded(lane.tag() + " requests"));
    }
}
