package twenty48.store.health;

import io.agroal.api.AgroalDataSource;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.narayana.jta.QuarkusTransactionException;
import io.quarkus.runtime.ShutdownEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.persistence.PersistenceException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Objects;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;
import twenty48.admission.RefusalCounts;
import twenty48.admission.RefusalCounts.Why;
import twenty48.outcome.Reason;
import twenty48.outcome.Refusal;
import twenty48.store.Dialect;

/**
 * Knows whether the database answers, and refuses at once while it does not. A probe finds out when it is back, so that
 * no client has to wait for a timeout in order to tell.
 */
@Singleton
public final class DatabaseHealth {
    private static final Logger LOG = Logger.getLogger(DatabaseHealth.class);

    /** The database counts as down when a statement fails after waiting this long, and no other was answered meanwhile. */
    private static final long SILENCE_NANOS = TimeUnit.MILLISECONDS.toNanos(900);

    private static final long PROBE_PAUSE_MILLIS = 50;

    /** The connections that long reads may have, which leaves the others to moves and single reads. */
    private final Semaphore bulkConnections = new Semaphore(2, true);

    private final AtomicBoolean down = new AtomicBoolean();
    private final AgroalDataSource pool;
    private final Dialect dialect;
    private final ScheduledExecutorService executor;
    private final RefusalCounts refusals;
    private final Counter failures;
    private volatile long lastAnswer = System.nanoTime();
    private volatile boolean stopping;

    DatabaseHealth(
            AgroalDataSource pool,
            Dialect dialect,
            ScheduledExecutorService executor,
            RefusalCounts refusals,
            MeterRegistry registry) {
        this.pool = pool;
        this.dialect = dialect;
        this.executor = executor;
        this.refusals = refusals;
        failures = Counter.builder("twenty48.storage.failures")
                .description("Reads and groups that the database failed")
                .register(registry);
        Gauge.builder("twenty48.storage.up", down, flag -> flag.get() ? 0 : 1)
                .description("0 while the database is known to be down")
                .register(registry);
    }

    public <T> T read(Supplier<T> statement) {
        requireUp();
        long start = System.nanoTime();
        try {
            T result = statement.get();
            answered();
            return result;
        } catch (PersistenceException e) {
            throw failed(e, start);
        }
    }

    public <T> T readInBulk(Supplier<T> statement) {
        requireUp();
        bulkConnections.acquireUninterruptibly();
        try {
            return read(statement);
        } finally {
            bulkConnections.release();
        }
    }

    public void requireUp() {
        if (down.get()) {
            refusals.count("storage", Why.DOWN);
            throw new Refusal(Reason.STORAGE_UNAVAILABLE);
        }
    }

    public void answered() {
        lastAnswer = System.nanoTime();
    }

    /** Takes note of a failure of the database, and leaves any other fault as it is. */
    public Throwable translate(Throwable failure, long start) {
        boolean ofDatabase = failure instanceof SQLException
                || failure instanceof PersistenceException
                || failure instanceof QuarkusTransactionException;
        return ofDatabase ? failed(failure, start) : failure;
    }

    /** The driver's own exception. The transaction manager attaches that of a commit as a suppressed one. */
    public static @Nullable SQLException sqlCause(Throwable failure) {
        return Stream.concat(Stream.ofNullable(failure.getCause()), Stream.of(failure.getSuppressed()))
                .filter(inner -> !(failure instanceof SQLException) || inner instanceof SQLException)
                .map(DatabaseHealth::sqlCause)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(failure instanceof SQLException own ? own : null);
    }

    void stop(@Observes ShutdownEvent event) {
        stopping = true;
    }

    private Refusal failed(Throwable failure, long start) {
        SQLException cause = sqlCause(failure);
        LOG.warnf(
                "Storage is unavailable: %s%s",
                cause == null ? failure : cause,
                cause == null || cause.getCause() == null ? "" : " " + cause.getCause());
        failures.increment();
        if (cause == null || !dialect.wasRejected(cause)) {
            // A restart or a failover breaks every connection, and each would otherwise fail a request of its own.
            pool.flush(AgroalDataSource.FlushMode.GRACEFUL);
        }
        long now = System.nanoTime();
        if (now - start > SILENCE_NANOS && now - lastAnswer > SILENCE_NANOS && down.compareAndSet(false, true)) {
            probeAfter(0);
        }
        return new Refusal(Reason.STORAGE_UNAVAILABLE);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A probe handles its own failures.
    private void probeAfter(long millis) {
        if (!stopping) {
            executor.schedule(this::probe, millis, TimeUnit.MILLISECONDS);
        }
    }

    private void probe() {
        try (Connection connection = pool.getConnection();
                Statement statement = connection.createStatement()) {
            // Names the table, so that a lock on the whole table also counts as the database being down.
            statement.execute("select 1 from game where false");
            answered();
            down.set(false);
            LOG.info("Storage answers again");
        } catch (SQLException | RuntimeException stillDown) {
            probeAfter(PROBE_PAUSE_MILLIS);
        }
    }
}
