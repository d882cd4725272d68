package twenty48.store.commit;

import jakarta.inject.Singleton;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import org.hibernate.Session;
import twenty48.admission.Caller;

/** Writes that run statements of their own, such as a create. Those that wait together share a transaction. */
@Singleton
public final class Tasks implements Procedure<Tally> {
    private final GroupCommit commits;
    private final Session session;

    Tasks(GroupCommit commits, Session session) {
        this.commits = commits;
        this.session = session;
    }

    public <T> CompletionStage<T> submit(Caller caller, int weight, Function<Tally, T> task) {
        return submitInTurn(new Object(), caller, weight, task);
    }

    /** Tasks with equal subjects never run at once, so this replica's writers do not wait for each other's lock. */
    public <T> CompletionStage<T> submitInTurn(Object subject, Caller caller, int weight, Function<Tally, T> task) {
        return commits.submit(new Write<>(this, subject, weight, caller, task));
    }

    /** For a task that reads: sends the inserts of the tasks before it, and forgets the rows that they loaded. */
    public void catchUp() {
        session.flush();
        session.clear();
    }

    @Override
    public void run(Group<Tally> group) {
        group.inTransaction(connection -> {
            group.jobs.forEach(job -> job.writes.forEach(write -> write.apply(group.tally)));
            session.flush();
        });
    }
}
