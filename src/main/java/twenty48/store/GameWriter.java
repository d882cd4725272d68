package twenty48.store;

import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.sql.DataSource;
import twenty48.Settings;
import twenty48.identity.WatchId;
import twenty48.outcome.Attempt;
import twenty48.outcome.Refusal;
import twenty48.store.RefusalCounts.Why;

/** Group commit: every change to a game passes through here, and is answered once it is on disk. */
@Singleton
public final class GameWriter {
    /** With fewer, a move waits for the group before it. With more, groups shrink and each move costs more. */
    private static final int SINGLE_GROUPS_IN_FLIGHT = 3;

    /** A write that weighs more is bulk. */
    private static final int MAX_SINGLE_WEIGHT = 8;

    private final Storage storage;
    private final RefusalCounts refusals;
    private final WriteQueue queue;

    private final List<Thread> threads;

    GameWriter(
            DataSource database,
            Dialect dialect,
            Tables tables,
            Storage storage,
            RefusalCounts refusals,
            MeterRegistry registry,
            Clock clock,
            Settings settings) {
        this.storage = storage;
        this.refusals = refusals;
        this.queue = new WriteQueue(settings.maxWaitingWrites(), SINGLE_GROUPS_IN_FLIGHT);
        WriterMetrics metrics = new WriterMetrics(registry, queue);
        GroupRunner runner = new GroupRunner(
                queue, jobs -> new Group(jobs, database, dialect, tables, clock), dialect, storage, metrics, refusals);
        // Beside the single writes' threads, one for bulk and one for retries.
        this.threads = Stream.generate(() -> new Thread(() -> writeUntilClosed(runner), "game-writer"))
                .limit(dialect.hasOneWriter() ? 1 : SINGLE_GROUPS_IN_FLIGHT + 2)
                .toList();
    }

    /** Changes one game. A write that is abandoned while it waits is dropped, here and below. */
    public <T> CompletionStage<T> change(Change<T> change, BooleanSupplier abandoned) {
        return submitOne(change, abandoned, false);
    }

    /** Changes many games, in one transaction unless some are in another writer's hands. Each is refused alone. */
    public <T> CompletionStage<List<Attempt<T>>> changeAll(List<Change<T>> changes, BooleanSupplier abandoned) {
        if (changes.isEmpty()) {
            return CompletableFuture.completedFuture(List.of());
        }
        Write write = Write.starting(true, abandoned);
        List<Command<T>> commands = changes.stream()
                .map(change -> new Command<>(write, change, false))
                .toList();
        submit(commands);
        return CompletableFuture.allOf(
                        commands.stream().map(command -> command.answer).toArray(CompletableFuture<?>[]::new))
                .handle((all, anyFailure) ->
                        commands.stream().map(Command::attempt).toList());
    }

    /**
     * Runs statements in a group's transaction. The task may throw a {@link Refusal} only before it has changed
     * anything, and runs again if the transaction is rolled back.
     */
    <T> CompletionStage<T> transact(int weight, BooleanSupplier abandoned, Function<Tally, T> task) {
        return transactInTurn(UUID.randomUUID(), weight, abandoned, task);
    }

    /** Tasks of one name are in one group at a time, so that this replica's groups do not wait for each other's lock. */
    <T> CompletionStage<T> transactInTurn(UUID name, int weight, BooleanSupplier abandoned, Function<Tally, T> task) {
        return submitOne(
                new Change<>(new WatchId(name), Math.max(1, weight), game -> task.apply(game.tally)), abandoned, true);
    }

    private <T> CompletionStage<T> submitOne(Change<T> change, BooleanSupplier abandoned, boolean isTask) {
        Command<T> command =
                new Command<>(Write.starting(change.weight() > MAX_SINGLE_WEIGHT, abandoned), change, isTask);
        submit(List.of(command));
        return command.answer;
    }

    private void submit(List<? extends Command<?>> commands) {
        storage.requireUp();
        if (!queue.offer(commands)) {
            refusals.count("writes", Why.FULL);
            throw Refusal.overloaded("writes");
        }
    }

    void start(@Observes @Priority(0) StartupEvent event) {
        threads.forEach(Thread::start);
    }

    void stop(@Observes ShutdownEvent event) throws InterruptedException {
        queue.close();
        for (Thread thread : threads) {
            thread.join();
        }
    }

    private void writeUntilClosed(GroupRunner runner) {
        try {
            for (WriteQueue.Turn turn = queue.take(); turn != null; turn = queue.take()) {
                runner.run(turn);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
