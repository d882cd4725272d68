package twenty48.store;

import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import twenty48.Settings;
import twenty48.game.Refusal;
import twenty48.game.WatchId;

/** Group commit: every change to a game passes through here, and writes that wait together share a transaction. */
@Singleton
public final class GameWriter {
    private final Tables tables;
    private final WriteQueue queue;
    private final WriterMetrics metrics;
    private final Thread thread = new Thread(this::writeUntilClosed, "game-writer");

    GameWriter(Tables tables, MeterRegistry registry, Settings settings) {
        this.tables = tables;
        this.queue = new WriteQueue(settings.maxWaitingWrites());
        this.metrics = new WriterMetrics(registry, queue);
    }

    /**
     * Runs a command with the given games locked, and answers once what it did is on disk. The command may throw a
     * {@link Refusal} only before it has changed anything.
     *
     * @param weight the command's cost, where a single move is 1
     */
    public <T> CompletionStage<T> write(Collection<WatchId> locks, int weight, Function<LockedGames, T> command) {
        Write<T> write = new Write<>(locks, Math.max(1, weight), command);
        if (!queue.offer(write)) {
            write.fail(Refusal.overloaded("writes"));
        }
        return write.answer();
    }

    void start(@Observes StartupEvent event) {
        thread.start();
    }

    void stop(@Observes ShutdownEvent event) throws InterruptedException {
        queue.close();
        thread.join();
    }

    private void writeUntilClosed() {
        try {
            for (List<Write<?>> group = queue.takeGroup(); !group.isEmpty(); group = queue.takeGroup()) {
                commit(group);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void commit(List<Write<?>> group) {
        try {
            long start = System.nanoTime();
            Tally tally = new Tally();
            List<Runnable> answers = QuarkusTransaction.requiringNew().call(() -> apply(group, tally));
            metrics.committed(group.size(), System.nanoTime() - start, tally);
            answers.forEach(Runnable::run);
        } catch (RuntimeException | Error e) {
            // Never run again: the commit may have arrived. The thread lives on, or no write would be answered.
            Throwable failure = StorageUnavailable.translate(e);
            group.forEach(write -> write.fail(failure));
        }
    }

    private List<Runnable> apply(List<Write<?>> group, Tally tally) {
        Set<WatchId> locks = new HashSet<>();
        group.forEach(write -> locks.addAll(write.locks()));
        LockedGames games = new LockedGames(tables, locks, tally);
        List<Runnable> answers = new ArrayList<>(group.size());
        group.forEach(write -> answers.add(write.apply(games)));
        games.save();
        return answers;
    }
}
