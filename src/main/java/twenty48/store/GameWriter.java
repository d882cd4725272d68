package twenty48.store;

import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import twenty48.Settings;
import twenty48.game.Attempt;
import twenty48.game.Game;
import twenty48.game.Refusal;
import twenty48.game.WatchId;
import twenty48.store.RefusalCounts.Why;

/** Group commit: every change to a game passes through here, and is answered once it is on disk. */
@Singleton
public final class GameWriter {
    /** With fewer, a move waits for the group before it. With more, groups shrink and each move costs more. */
    private static final int SINGLE_GROUPS_IN_FLIGHT = 3;

    /** A write that weighs more is bulk. */
    private static final int MAX_SINGLE_WEIGHT = 8;

    private final Tables tables;
    private final Storage storage;
    private final RefusalCounts refusals;
    private final WriteQueue queue;
    private final WriterMetrics metrics;
    private final List<Thread> threads;

    GameWriter(
            DataSource database,
            Dialect dialect,
            Tables tables,
            Storage storage,
            RefusalCounts refusals,
            MeterRegistry registry,
            Settings settings) {
        this.tables = tables;
        this.storage = storage;
        this.refusals = refusals;
        this.queue = new WriteQueue(settings.maxWaitingWrites(), SINGLE_GROUPS_IN_FLIGHT);
        this.metrics = new WriterMetrics(registry, queue);
        GroupRunner runner = new GroupRunner(
                queue, jobs -> new Group(jobs, database, dialect, tables), dialect, storage, metrics, refusals);
        // Beside the single writes' threads, one for bulk and one for retries.
        this.threads = Stream.generate(() -> new Thread(() -> writeUntilClosed(runner), "game-writer"))
                .limit(dialect.hasOneWriter() ? 1 : SINGLE_GROUPS_IN_FLIGHT + 2)
                .toList();
    }

    /** Changes one game. A write that is abandoned while it waits is dropped, here and below. */
    public <T> CompletionStage<T> change(Change<T> change, BooleanSupplier abandoned) {
        Command<T> command = new Command<>(Write.starting(change.weight() > MAX_SINGLE_WEIGHT, abandoned), change);
        submit(List.of(command), null);
        return command.answer;
    }

    /** Changes many games, in one transaction unless some are in another writer's hands. Each is refused alone. */
    public <T> CompletionStage<List<Attempt<T>>> changeAll(List<Change<T>> changes, BooleanSupplier abandoned) {
        if (changes.isEmpty()) {
            return CompletableFuture.completedFuture(List.of());
        }
        Write write = Write.starting(true, abandoned);
        List<Command<T>> commands =
                changes.stream().map(change -> new Command<>(write, change)).toList();
        submit(commands, null);
        return CompletableFuture.allOf(
                        commands.stream().map(command -> command.answer).toArray(CompletableFuture<?>[]::new))
                .handle((all, anyFailure) ->
                        commands.stream().map(Command::attempt).toList());
    }

    /** Stores all of the games or none. */
    public CompletionStage<?> create(List<Game> games, BooleanSupplier abandoned) {
        int rows = games.stream()
                .mapToInt(game -> 1 + game.history().filled().size())
                .sum();
        return run(Write.starting(rows > MAX_SINGLE_WEIGHT, abandoned), rows, () -> {
                    DependentRows dependents = new DependentRows(tables);
                    for (Game game : games) {
                        tables.games().persist(GameEntity.of(game));
                        dependents.add(game, false);
                    }
                    dependents.save();
                })
                .thenRun(() -> metrics.created(games.size()));
    }

    CompletionStage<?> runInBulk(int weight, Runnable statements) {
        return run(Write.starting(true, () -> false), weight, statements);
    }

    private CompletionStage<?> run(Write write, int weight, Runnable statements) {
        WatchId noGame = new WatchId(UUID.randomUUID());
        Command<?> command = new Command<>(write, new Change<>(noGame, Math.max(1, weight), game -> weight));
        submit(List.of(command), statements);
        return command.answer;
    }

    private void submit(List<? extends Command<?>> commands, @Nullable Runnable statements) {
        storage.requireUp();
        if (!queue.offer(commands, statements)) {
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
