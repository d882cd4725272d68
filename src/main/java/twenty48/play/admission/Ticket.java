package twenty48.play.admission;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import twenty48.outcome.Refusal;
import twenty48.store.RefusalCounts.Why;

/** One request's account with {@link Admission}: who asks, what it has cost and what it holds. Any thread may use it. */
public final class Ticket {
    /** A body up to this size has a budget of its own, so that large uploads cannot shut out ordinary play. */
    private static final int SMALL_BODY = 16 << 10;

    /** About what a request holds beside its body or its answer. */
    private static final int OVERHEAD = 2 << 10;

    private final Admission admission;
    private final String client;

    private volatile Lane lane = Lane.MOVES;
    private volatile MemoryBudget.Share answer;
    private volatile MemoryBudget.@Nullable Share body;
    private volatile int bodyBytes;
    private volatile boolean sending;
    private volatile boolean ended;

    Ticket(Admission admission, String client) {
        this.admission = admission;
        this.client = client;

        this.answer = admission.answers(lane).newShare();
    }

    /** Whether the request has ended, which before its answer means that the client has left. */
    public boolean isAbandoned() {
        return ended;
    }

    /** Adds to the 1 that every request costs. */
    public void charge(long cost) {
        admission.limits.charge(client, cost);
    }

    /** Grows the body to this size, or refuses it. {@code drop} is called if the client then stalls. */
    public void receive(int bytes, Runnable drop) {
        boolean progress = bytes / Admission.PROGRESS_BYTES > bodyBytes / Admission.PROGRESS_BYTES;
        MemoryBudget.Share share = body;
        if (share == null || (bytes > SMALL_BODY && bodyBytes <= SMALL_BODY)) {
            releaseBody();
            body = share = (bytes > SMALL_BODY ? admission.largeBodies : admission.smallBodies).newShare();
            progress = true;
        }
        bodyBytes = bytes;
        if (!share.tryResize(bytes > SMALL_BODY ? bytes : bytes + OVERHEAD)) {
            releaseBody();
            admission.refusals.count("bodies", Why.FULL);
            throw Refusal.overloaded("large bodies");
        }
        if (progress) {
            share.awaitClient(counted("bodies", drop));
        }
    }

    public void received() {
        requireNonNull(body).stopAwaiting();
    }

    /**
     * Runs the work on a thread of {@code via} when its turn in the lane comes, or else calls {@code refuse}.
     * Neither {@code via} nor {@code refuse} may block. A request that was in another lane leaves it.
     */
    public void enter(Lane chosen, Executor via, Runnable work, Consumer<Refusal> refuse) {
        answer.release();
        lane = chosen;
        answer = admission.answers(chosen).newShare();
        Consumer<Runnable> start = leave -> via.execute(() -> {
            try {
                if (!chosen.isForPlayers()) {
                    // Requests that were admitted together are each charged only as they run.
                    admission.limits.requireNoDebt(client, Cost.OF_REQUEST);
                }
                work.run();
            } catch (Refusal refusal) {
                refuse.accept(refusal);
            } finally {
                leave.run();
            }
        });
        admission
                .gate(chosen)
                .enter(new Gate.Entrant(
                        this,
                        chosen.reserveFor(bodyBytes),
                        System.nanoTime() + chosen.longestWait.toNanos(),
                        start,
                        refuse));
    }

    /** Holds an answer's bytes until it has been {@link #sent}. */
    public void send(int bytes) {
        sending = true;
        releaseBody();
        answer.resize(bytes + OVERHEAD);
        if (lane != Lane.MOVES) {
            charge(Cost.ofBytes(bodyBytes) + Cost.ofBytes(bytes));
        }
    }

    /** Gives the client a new period in which to take more of its answer. */
    public void awaitReader(Runnable drop) {
        answer.awaitClient(counted("answers", drop));
    }

    public void sent() {
        answer.release();
        if (!lane.isForPlayers()) {
            admission.gate(lane).startWhatFits();
        }
    }

    /** Gives back all but an answer that is still on its way. */
    public void end() {
        ended = true;
        releaseBody();
        if (!sending) {
            sent();
        }
    }

    String client() {
        return client;
    }

    boolean reserveAnswer(long bytes) {
        boolean reserved = answer.tryResize(bytes);
        if (ended) {
            answer.release();
        }
        return reserved;
    }

    private void releaseBody() {
        MemoryBudget.Share share = body;
        if (share != null) {
            share.release();
        }
    }

    private Runnable counted(String resource, Runnable drop) {
        return () -> {
            admission.refusals.count(resource, Why.SLOW_CLIENT);
            drop.run();
        };
    }
}
