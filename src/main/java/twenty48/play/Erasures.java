package twenty48.play;

import jakarta.inject.Singleton;
import java.util.concurrent.CompletionStage;
import twenty48.identity.ContestId;
import twenty48.identity.Key;
import twenty48.identity.PlayerId;
import twenty48.outcome.Reason;
import twenty48.outcome.Refusal;
import twenty48.play.admission.Cost;
import twenty48.play.admission.Ticket;
import twenty48.store.ContestReader;
import twenty48.store.Erased;
import twenty48.store.Eraser;

/** The large deletes. Each call does one step, and tells whether that was the last. */
@Singleton
public final class Erasures {
    private final ContestReader contests;
    private final Eraser eraser;
    private final Operator operator;

    Erasures(ContestReader contests, Eraser eraser, Operator operator) {
        this.contests = contests;
        this.eraser = eraser;
        this.operator = operator;
    }

    public CompletionStage<Boolean> eraseOwn(Ticket ticket, Key key) {
        return charged(ticket, eraser.eraseOwner(key.playerId(), ticket::isAbandoned));
    }

    public CompletionStage<Boolean> deleteContest(Ticket ticket, Key key, ContestId id) {
        if (id.equals(ContestId.DAILY)) {
            throw new Refusal(Reason.NOT_OWNER, "Every server has the contest daily, and nobody can delete it.");
        }
        requireOwner(key, id);
        return charged(ticket, eraser.eraseContest(id, ticket::isAbandoned));
    }

    public CompletionStage<Boolean> bar(Ticket ticket, Key key, ContestId id, PlayerId player) {
        requireOwner(key, id);
        return charged(ticket, eraser.erasePlayer(id, player, ticket::isAbandoned));
    }

    private void requireOwner(Key key, ContestId id) {
        if (!key.playerId().equals(contests.get(id).owner()) && !operator.holds(key)) {
            throw new Refusal(Reason.NOT_OWNER);
        }
    }

    private static CompletionStage<Boolean> charged(Ticket ticket, CompletionStage<Erased> step) {
        return step.thenApply(erased -> {
            ticket.charge(Cost.ofErasure(erased.rows()));
            return erased.done();
        });
    }
}
