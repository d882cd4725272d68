package twenty48.play.erasure;

import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.runtime.configuration.DurationConverter;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import twenty48.Settings;
import twenty48.admission.Caller;
import twenty48.admission.Chores;
import twenty48.contest.Contest;
import twenty48.identity.ContestId;
import twenty48.outcome.Cursor;
import twenty48.outcome.Listing;
import twenty48.outcome.Page;
import twenty48.store.Serials;
import twenty48.store.contests.ContestReader;
import twenty48.store.erasure.Eraser;
import twenty48.store.erasure.Erasure;
import twenty48.store.games.GameReader;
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
                .map(DurationConverter::parseDuration)
                .ifPresent(keep -> chores.sweep(keep, clock, now -> {
                    sweepContests(now.minus(keep));
                    sweepLeaderboards(now.minus(keep));
                }));
    }

    void stop(@Observes ShutdownEvent event) {
        sweeper.leave();
    }

    /** A contest is idle from the latest of its creation, its opening, its last close and its last move. */
    private void sweepContests(Instant cutoff) {
        for (Cursor after = Serials.before(cutoff); after != null && !sweeper.hasLeft(); ) {
            Listing<Contest, ContestId> page = contests.list(null, after, Page.MAX_SIZE);
            for (Contest contest : page.items()) {
                if (contest.owner() != null
                        && !contest.terms().schedule().hasTimeAhead(cutoff)
                        && !games.anyChangedSince(contest.id(), cutoff)) {
                    begin(Erasure.ofContest(contest.id()));
                }
            }
            after = page.next();
        }
    }

    private void sweepLeaderboards(Instant cutoff) {
        List<String> names = results.names("", Page.MAX_SIZE);
        while (!names.isEmpty() && !sweeper.hasLeft()) {
            names.stream()
                    .filter(name -> !results.hasEntrySince(name, cutoff))
                    .forEach(name -> begin(Erasure.ofLeaderboard(name, null)));
            names = results.names(names.get(names.size() - 1), Page.MAX_SIZE);
        }
    }

    /** The eraser does any further steps by itself. */
    private void begin(Erasure erasure) {
        eraser.erase(sweeper, erasure).toCompletableFuture().join();
    }
}
