package twenty48.store;

import jakarta.inject.Singleton;
import java.util.concurrent.CompletionStage;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import twenty48.identity.ContestId;
import twenty48.identity.PlayerId;

/** Deletes a key's data, a contest or a contest's player, one step a call. */
@Singleton
public final class Eraser {
    private final GameWriter writer;
    private final Tables tables;

    Eraser(GameWriter writer, Tables tables) {
        this.writer = writer;
        this.tables = tables;
    }

    public CompletionStage<Erased> eraseOwner(PlayerId owner, BooleanSupplier abandoned) {
        return step(abandoned, step -> step.eraseOwner(owner));
    }

    public CompletionStage<Erased> eraseContest(ContestId id, BooleanSupplier abandoned) {
        return step(abandoned, step -> step.eraseContest(id));
    }

    public CompletionStage<Erased> erasePlayer(ContestId id, PlayerId player, BooleanSupplier abandoned) {
        return step(abandoned, step -> step.erasePlayer(id, player));
    }

    /** Weighs as a whole group, since only the transaction finds out how much there is. */
    private CompletionStage<Erased> step(BooleanSupplier abandoned, Predicate<ErasureStep> work) {
        return writer.transact(ErasureStep.MAX_GAMES, abandoned, tally -> {
            tables.freshSession();
            ErasureStep step = new ErasureStep(tables, tally);
            boolean done = work.test(step);
            return new Erased(step.rows(), done);
        });
    }
}
