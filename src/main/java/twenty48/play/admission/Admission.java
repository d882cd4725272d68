package twenty48.play.admission;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import twenty48.Settings;
import twenty48.store.RefusalCounts;

/** Hands each request a {@link Ticket}, and owns the lanes and budgets that tickets draw on. */
@Singleton
public final class Admission {
    /** How long a client may stall while nobody needs what it holds. */
    public static final Duration STALL_DEADLINE = Duration.ofSeconds(60);

    /** A client that moves this many bytes has not stalled. */
    public static final int PROGRESS_BYTES = 128 << 10;

    /** How long it may stall when somebody does. A small body or answer that waits at all has stalled. */
    private static final Duration PATIENCE = Duration.ofSeconds(1);

    private static final long SWEEP_MILLIS = 200;
    private static final int MAX_WAITING_SINGLES = 2_000;

    /** Most batches and pages take a small part of a hint's time, so more of them may wait. */
    private static final int PLACES_PER_HINT = 8;

    final MemoryBudget smallBodies = new MemoryBudget(8 << 20, Duration.ZERO);
    final MemoryBudget largeBodies = new MemoryBudget(16 << 20, PATIENCE);
    final ClientLimits limits;
    final RefusalCounts refusals;

    private final Map<Lane, MemoryBudget> answers = new EnumMap<>(Lane.class);
    private final Map<Lane, Gate> gates = new EnumMap<>(Lane.class);
    private @Nullable Future<?> sweeps;

    Admission(Settings settings, RefusalCounts refusals, MeterRegistry registry) {
        this.refusals = refusals;
        this.limits = new ClientLimits(settings, refusals);
        int processors = Runtime.getRuntime().availableProcessors();
        int heavy = settings.heavyThreads().orElse(Math.max(1, processors - 1));
        int places = (int) Math.min(Integer.MAX_VALUE, (long) PLACES_PER_HINT * settings.maxWaitingHeavyWork());
        // Single reads mostly wait for the database. Bulk has one more, so that a long import leaves batches a thread.
        addGate(Lane.SINGLE, Math.max(6, processors), MAX_WAITING_SINGLES, registry);
        addGate(Lane.BULK, heavy + 1, places, registry);
        addGate(Lane.HINTS, heavy, settings.maxWaitingHeavyWork(), registry);
        addGate(Lane.HISTORY, heavy, places, registry);
        for (Lane lane : Lane.values()) {
            answers.put(lane, new MemoryBudget(lane.answerBudget, lane.isForPlayers() ? Duration.ZERO : PATIENCE));
        }
    }

    /** Admits a request of any size, unless its client is past a limit. */
    public Ticket admit(String client) {
        limits.admit(client);
        return new Ticket(this, client);
    }

    Gate gate(Lane lane) {
        return requireNonNull(gates.get(lane));
    }

    MemoryBudget answers(Lane lane) {
        return requireNonNull(answers.get(lane));
    }

    void start(@Observes StartupEvent event, ScheduledExecutorService executor) {
        sweeps = executor.scheduleWithFixedDelay(this::sweep, SWEEP_MILLIS, SWEEP_MILLIS, TimeUnit.MILLISECONDS);
    }

    void stop(@Observes ShutdownEvent event) {
        if (sweeps != null) {
            sweeps.cancel(false);
        }
    }

    private void addGate(Lane lane, int threads, int maxWaiting, MeterRegistry registry) {
        Gate gate = new Gate(lane, threads, maxWaiting, refusals);
        gates.put(lane, gate);
        Gauge.builder("twenty48.waiting", gate, Gate::waiting)
                .description("Requests that wait for their lane")
                .tag("lane", lane.tag())
                .register(registry);
    }

    private void sweep() {
        Stream.concat(Stream.of(smallBodies, largeBodies), answers.values().stream())
                .forEach(budget -> budget.dropStalled(STALL_DEADLINE));
        gates.values().forEach(Gate::sweep);
    }
}
