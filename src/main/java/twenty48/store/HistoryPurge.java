package twenty48.store;

import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.concurrent.CompletionException;
import twenty48.identity.WatchId;
import twenty48.outcome.Refusal;

/** Removes the histories of long deleted games in slices, so that no transaction keeps other writes waiting. */
@Singleton
final class HistoryPurge {
    private static final int SLICE = 1_000;
    private static final int GAMES_A_RUN = 100;

    private final Tables tables;
    private final Storage storage;
    private final GameWriter writer;
    private final Chores chores;

    HistoryPurge(Tables tables, Storage storage, GameWriter writer, Chores chores) {
        this.tables = tables;
        this.storage = storage;
        this.writer = writer;
        this.chores = chores;
    }

    @Scheduled(every = "2s", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void run() {
        chores.run(this::purgeSome);
    }

    private void purgeSome() {
        try {
            storage.readInBulk(() -> tables.discarded().some(GAMES_A_RUN)).forEach(this::purge);
        } catch (StorageUnavailable | Refusal | CompletionException e) {
            // Any fault has been logged, and the next run goes on where this one stopped.
        }
    }

    private void purge(DiscardedGameEntity row) {
        WatchId game = new WatchId(row.watchId);
        for (int left = row.chunks - SLICE; left > 0; left -= SLICE) {
            int from = left;
            inSlice(() -> tables.chunks().deleteDiscardedFrom(game, from));
        }
        inSlice(() -> tables.games().deleteDiscarded(List.of(game)));
    }

    private void inSlice(Runnable statement) {
        writer.transact(SLICE, () -> false, tally -> {
                    statement.run();
                    return SLICE;
                })
                .toCompletableFuture()
                .join();
    }
}
