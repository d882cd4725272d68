package twenty48.harness;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;

/** Runs one piece of work on many threads at once. */
public final class Clients<T> implements AutoCloseable {
    @FunctionalInterface
    public interface Work<T> {
        T run(int client) throws Exception;
    }

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Future<T>> results;

    public Clients(int count, Work<T> work) {
        results = IntStream.range(0, count)
                .mapToObj(client -> threads.submit(() -> work.run(client)))
                .toList();
    }

    public static <T> List<T> run(int count, Work<T> work) {
        try (Clients<T> clients = new Clients<>(count, work)) {
            return clients.results();
        }
    }

    public long finished() {
        return results.stream().filter(Future::isDone).count();
    }

    public List<T> results() {
        List<T> values = new ArrayList<>();
        for (Future<T> result : results) {
            try {
                values.add(result.get());
            } catch (ExecutionException | InterruptedException e) {
                throw new AssertionError(requireNonNullElse(e.getCause(), e));
            }
        }
        return values;
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}
