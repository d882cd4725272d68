package twenty48.api.http;

import static java.util.Objects.requireNonNull;

import io.vertx.ext.web.RoutingContext;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import twenty48.admission.Caller;
import twenty48.admission.Cost;
import twenty48.admission.Lane;
import twenty48.admission.MemoryBudget;
import twenty48.admission.RefusalCounts.Why;
import twenty48.outcome.Refusal;

/** One HTTP request with its caller, and the memory that its body and its answer hold. Any thread may use it. */
public final class Exchange {
    public static final String KEY_HEADER = "Twenty48-Key";

    private static final String ATTRIBUTE = Exchange.class.getName();
    /** A body up to this size has a budget of its own, so that large uploads cannot shut out ordinary play. */
    private static final int SMALL_BODY = 16 << 10;

    /** About what a request holds beside its body or its answer. */
    private static final int OVERHEAD = 2 << 10;

    private final Budgets budgets;
    private final Caller caller;
    private volatile Lane lane = Lane.MOVES;
    private volatile MemoryBudget.Share answer;
    private volatile MemoryBudget.@Nullable Share body;
    private volatile int bodyBytes;
    private volatile boolean sending;

    private Exchange(Budgets budgets, Caller caller) {
        this.budgets = budgets;
        this.caller = caller;
        this.answer = budgets.answers(lane).newShare();
    }

    public static void begin(RoutingContext context, Caller caller, Budgets budgets) {
        Exchange exchange = new Exchange(budgets, caller);
        context.put(ATTRIBUTE, exchange).addEndHandler(ended -> exchange.end());
    }

    /** Only requests to the API have one, and only once they have been admitted. */
    public static boolean existsFor(RoutingContext context) {
        return context.get(ATTRIBUTE) != null;
    }

    public static Exchange of(RoutingContext context) {
        return context.get(ATTRIBUTE);
    }

    public Caller caller() {
        return caller;
    }

    /** Grows the body to this size, or refuses it. {@code drop} is called if the client then stalls. */
    public void receive(int bytes, Runnable drop) {
        boolean progress = bytes / Budgets.PROGRESS_BYTES > bodyBytes / Budgets.PROGRESS_BYTES;
        MemoryBudget.Share share = body;
        if (share == null || (bytes > SMALL_BODY && bodyBytes <= SMALL_BODY)) {
            releaseBody();
            body = share = (bytes > SMALL_BODY ? budgets.largeBodies : budgets.smallBodies).newShare();
            progress = true;
        }
        bodyBytes = bytes;
        if (!share.tryResize(bytes > SMALL_BODY ? bytes : bytes + OVERHEAD)) {
            releaseBody();
            budgets.refusals.count("bodies", Why.FULL);
            throw Refusal.overloaded("bodies");
        }
        if (progress) {
            share.awaitClient(counted("bodies", drop));
        }
    }

    public void received() {
        requireNonNull(body).stopAwaiting();
    }

    /** Runs the work as {@link Admission#enter} does, with memory set aside for the answer. */
    public void enter(Lane chosen, long answerBytes, Executor via, Runnable work, Consumer<Refusal> refuse) {
        lane = chosen;
        answer = budgets.answers(chosen).newShare();
        budgets.admission.enter(caller, chosen, () -> reserve(answerBytes), via, work, refuse);
    }

    /**
     * Waits its turn for memory for the frames of several moves. Many frames of a large board are as long as a page of
     * history, so they take that lane's memory and leave the players' alone.
     */
    public CompletionStage<Void> reserveFrames(long bytes, Executor via) {
        CompletableFuture<Void> turn = new CompletableFuture<>();
        answer.release();
        enter(Lane.HISTORY, bytes, via, () -> turn.complete(null), turn::completeExceptionally);
        return turn;
    }

    /** Holds an answer's bytes until it has been {@link #sent}. */
    public void send(int bytes) {
        sending = true;
        releaseBody();
        answer.resize(bytes + OVERHEAD);
        if (lane != Lane.MOVES) {
            caller.charge(Cost.ofBytes(bodyBytes) + Cost.ofBytes(bytes));
        }
    }

    /** Gives the client a new period in which to take more of its answer. */
    public void awaitReader(Runnable drop) {
        answer.awaitClient(counted("answers", drop));
    }

    public void sent() {
        answer.release();
        budgets.admission.memoryFreed(lane);
    }

    /** Gives back all but an answer that is still on its way. */
    public void end() {
        caller.leave();
        releaseBody();
        if (!sending) {
            sent();
        }
    }

    private boolean reserve(long bytes) {
        boolean reserved = answer.tryResize(bytes);
        if (caller.hasLeft()) {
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
            budgets.refusals.count(resource, Why.SLOW_CLIENT);
            drop.run();
        };
    }
}
