package twenty48.store;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.jspecify.annotations.Nullable;
import twenty48.outcome.Attempt;
import twenty48.outcome.Refusal;

/** A change on its way through the writer. Its outcome is held back until its group has committed. */
final class Command<T> {
    final Write write;
    final Change<T> change;
    /** Whether it runs statements of its own, in the group's transaction. Its game is then only a name. */
    final boolean isTask;

    final CompletableFuture<T> answer = new CompletableFuture<>();
    private @Nullable Attempt<T> outcome;

    Command(Write write, Change<T> change, boolean isTask) {
        this.isTask = isTask;
        this.write = write;
        this.change = change;
    }

    /** A refusal is held back too: it may show uncommitted state. */
    void apply(StoredGame game) {
        outcome = Attempt.of(() -> change.command().apply(game));
    }

    void refuse(Refusal refusal) {
        outcome = Attempt.refused(refusal);
    }

    void release() {
        requireNonNull(outcome).fold(answer::complete, answer::completeExceptionally);
    }

    /** The answer, once there is one. A failure that leaves the outcome unknown is thrown. */
    Attempt<T> attempt() {
        try {
            T value = answer.join();
            return Attempt.of(() -> value);
        } catch (CompletionException e) {
            if (e.getCause() instanceof Refusal refusal) {
                return Attempt.refused(refusal);
            }
            throw e;
        }
    }
}
