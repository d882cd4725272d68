package twenty48.play;

import io.quarkus.runtime.ShutdownEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import twenty48.Settings;
import twenty48.game.Refusal;

/** Runs long computations on a few threads with a bounded queue, so that they always leave moves a processor. */
@Singleton
final class HeavyWork {
    /** A millisecond or two of work, which is cheaper to do than to queue. */
    private static final long LIGHT_CELLS = 32_000;

    private final ThreadPoolExecutor pool;

    HeavyWork(Settings settings) {
        int count =
                settings.heavyThreads().orElse(Math.max(1, Runtime.getRuntime().availableProcessors() - 1));
        pool = new ThreadPoolExecutor(
                count,
                count,
                0,
                TimeUnit.SECONDS,
                new ArrayBlockingQueue<>(settings.maxWaitingHeavyWork()),
                task -> new Thread(task, "heavy-work"));
    }

    /** Runs work that goes over this many cells: on the calling thread if they are few. */
    <T> CompletionStage<T> run(long cells, Supplier<T> work) {
        return cells <= LIGHT_CELLS ? CompletableFuture.completedFuture(work.get()) : run(work);
    }

    <T> CompletionStage<T> run(Supplier<T> work) {
        try {
            return CompletableFuture.supplyAsync(work, pool);
        } catch (RejectedExecutionException e) {
            throw Refusal.overloaded("heavy work");
        }
    }

    void stop(@Observes ShutdownEvent event) {
        pool.shutdownNow();
    }
}
