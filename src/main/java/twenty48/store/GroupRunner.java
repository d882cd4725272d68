package twenty48.store;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import twenty48.outcome.Reason;
import twenty48.outcome.Refusal;
import twenty48.store.RefusalCounts.Why;

/** Runs a writer's turn, and decides what becomes of each job: an answer, a failure or another try. */
final class GroupRunner {
    private final WriteQueue queue;
    private final Function<List<Job>, Group> newGroup;
    private final Dialect dialect;
    private final Storage storage;
    private final WriterMetrics metrics;
    private final RefusalCounts refusals;

    GroupRunner(
            WriteQueue queue,
            Function<List<Job>, Group> newGroup,
            Dialect dialect,
            Storage storage,
            WriterMetrics metrics,
            RefusalCounts refusals) {
        this.queue = queue;
        this.newGroup = newGroup;
        this.dialect = dialect;
        this.storage = storage;
        this.metrics = metrics;
        this.refusals = refusals;
    }

    void run(WriteQueue.Turn turn) {
        List<Job> done = new ArrayList<>(turn.jobs().size());
        List<Job> wanted = new ArrayList<>(turn.jobs().size());
        for (Job job : turn.jobs()) {
            job.commands.removeIf(this::dropped);
            (job.commands.isEmpty() ? done : wanted).add(job);
        }
        Runnable answers = wanted.isEmpty() ? () -> {} : attempt(wanted, done);
        // First, so that a client's next command finds its game free.
        queue.finish(turn, done);
        answers.run();
    }

    /** Adds the jobs that will not run again to {@code done}, and returns the step that answers them. */
    private Runnable attempt(List<Job> jobs, List<Job> done) {
        long start = System.nanoTime();
        Group group = newGroup.apply(jobs);
        try {
            storage.requireUp();
            group.run();
        } catch (SQLException | RuntimeException | Error e) {
            // The thread lives on after any failure, or no write would be answered.
            if (!group.commitSent() && retried(jobs, e)) {
                return () -> {};
            }
            Throwable failure = storage.translate(e, start);
            List<Command<?>> failed = settle(jobs, done);
            return () -> failed.forEach(command -> command.answer.completeExceptionally(failure));
        }
        storage.answered();
        retryLost(group.lost);
        List<Command<?>> committed = settle(
                group.lost.isEmpty()
                        ? jobs
                        : jobs.stream().filter(job -> !group.lost.contains(job)).toList(),
                done);
        metrics.committed(
                (int) committed.stream()
                        .map(command -> command.write)
                        .distinct()
                        .count(),
                System.nanoTime() - start,
                group.tally);
        return () -> committed.forEach(Command::release);
    }

    private List<Command<?>> settle(List<Job> jobs, List<Job> done) {
        List<Command<?>> commands = new ArrayList<>(jobs.size());
        jobs.forEach(job -> commands.addAll(job.commands));
        queue.release(commands);
        done.addAll(jobs);
        return commands;
    }

    /** After a failure that changed nothing, halves the group until the game that caused it is alone. */
    private boolean retried(List<Job> jobs, Throwable failure) {
        SQLException cause = Storage.sqlCause(failure);
        boolean blocked = cause != null && dialect.wasBlocked(cause);
        if (blocked && (jobs.size() == 1 || dialect.hasOneWriter())) {
            queue.retryAfterPause(jobs);
            return true;
        }
        if (jobs.size() > 1 && cause != null && (blocked || dialect.wasRejected(cause))) {
            queue.retry(jobs.subList(0, jobs.size() / 2));
            queue.retry(jobs.subList(jobs.size() / 2, jobs.size()));
            return true;
        }
        Job job = jobs.get(0);
        if (cause != null && dialect.wasRejected(cause) && job.hasTasks() && !job.needsLock()) {
            // Another transaction may have inserted the same key first, which the task will find when it runs again.
            job.losses++;
            queue.retry(jobs);
            return true;
        }
        return false;
    }

    private void retryLost(Set<Job> lost) {
        List<Job> together = new ArrayList<>();
        for (Job job : lost) {
            job.losses++;
            if (job.needsLock()) {
                queue.retry(List.of(job));
            } else {
                together.add(job);
            }
        }
        if (!together.isEmpty()) {
            queue.retry(together);
        }
    }

    private boolean dropped(Command<?> command) {
        boolean overdue = command.write.isOverdue();
        if (!overdue && !command.write.abandoned().getAsBoolean()) {
            return false;
        }
        refusals.count("writes", overdue ? Why.DEADLINE : Why.CLIENT_LEFT);
        queue.release(List.of(command));
        command.answer.completeExceptionally(new Refusal(
                Reason.STORAGE_UNAVAILABLE,
                "The database did not let this game be written in time. Nothing happened to it; try again shortly."));
        return true;
    }
}
