package twenty48.store;

import java.util.Collection;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import twenty48.game.Refusal;
import twenty48.game.WatchId;

/** A command on its way through the writer. Its outcome is held back until its group has committed. */
final class Write<T> {
    private final Collection<WatchId> locks;
    private final int weight;
    private final Function<LockedGames, T> command;
    private final CompletableFuture<T> answer = new CompletableFuture<>();

    Write(Collection<WatchId> locks, int weight, Function<LockedGames, T> command) {
        this.locks = locks;
        this.weight = weight;
        this.command = command;
    }

    Collection<WatchId> locks() {
        return locks;
    }

    int weight() {
        return weight;
    }

    CompletionStage<T> answer() {
        return answer;
    }

    /** Runs the command and returns the step that answers it. A refusal waits too: it may show uncommitted state. */
    Runnable apply(LockedGames games) {
        try {
            T result = command.apply(games);
            return () -> answer.complete(result);
        } catch (Refusal refusal) {
            return () -> fail(refusal);
        }
    }

    void fail(Throwable cause) {
        answer.completeExceptionally(cause);
    }
}
