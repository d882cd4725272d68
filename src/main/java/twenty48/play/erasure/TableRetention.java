package twenty48.play.erasure;

import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Supplier;
import twenty48.Settings;
import twenty48.admission.Caller;
import twenty48.admission.Chores;
import twenty48.contest.Contest;
import twenty48.outcome.ListCursor;
import twenty48.outcome.Page;
import twenty48.store.contests.ContestReader;
import twenty48.store.erasure.Eraser;
import twenty48.store.games.GameReader;
import twenty48.store.ids.Serials;
import twenty48.store.rankings.ResultRepository;

/** Deletes the contests and leaderboards that nobody has played for a set time, with their games. */
@Singleton
final class TableRetention {
    private final ContestReader contests;
    private final ResultRepository results;
    private final GameReader games;
    private final Eraser eraser;
    private final Caller sweeper = Caller.server();

    TableRetention(ContestReader contests, ResultRepository results, GameReader games, Eraser eraser) {
        this.contests = contests;
        this.results = results;
        this.games = games;
        this.eraser = eraser;
    }

    void start(@Observes StartupEvent event, Settings settings, Chores chores, Clock clock) {
        settings.tableRetention()
                .map(Settings::period)
                .ifPresent(keep -> chores.sweep(keep, clock, now -> {
                    contests.halfDeleted(Page.MAX_SIZE).forEach(id -> finish(() -> eraser.eraseContest(sweeper, id)));
                    sweepContests(now, now.minus(keep));
                    sweepLeaderboards(now.minus(keep));
                }));
    }

    void stop(@Observes ShutdownEvent event) {
        sweeper.leave();
    }

    /** Begins at those that were made before the cutoff. */
    private void sweepContests(Instant now, Instant cutoff) {
        for (ListCursor after = Serials.before(cutoff); after != null && !sweeper.hasLeft(); ) {
            Page<Contest, ListCursor> page = contests.list(null, after, Page.MAX_SIZE);
            for (Contest contest : page.items()) {
                if (contest.owner() != null
                        && !contest.terms().schedule().hasTimeAhead(now)
                        && !games.anyChangedSince(contest.id(), cutoff)) {
                    finish(() -> eraser.eraseContest(sweeper, contest.id()));
                }
            }
            after = page.next();
        }
    }

    private void sweepLeaderboards(Instant cutoff) {
        for (String after = ""; after != null && !sweeper.hasLeft(); ) {
            Page<String, String> page = results.names(after, Page.MAX_SIZE);
            for (String name : page.items()) {
                // Asks before each step, so that a game which ends meanwhile saves the rest.
                finish(() -> results.hasEntrySince(name, cutoff)
                        ? CompletableFuture.completedFuture(true)
                        : eraser.eraseLeaderboard(sweeper, name, null));
            }
            after = page.next();
        }
    }

    private void finish(Supplier<CompletionStage<Boolean>> step) {
        boolean done = false;
        while (!done && !sweeper.hasLeft()) {
            done = step.get().toCompletableFuture().join();
        }
    }
}
