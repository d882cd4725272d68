package twenty48.play.contests;

import static java.util.Objects.requireNonNullElse;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import twenty48.admission.Caller;
import twenty48.admission.Cost;
import twenty48.contest.Contest;
import twenty48.contest.Participation;
import twenty48.contest.Round;
import twenty48.contest.Standing;
import twenty48.contest.Table;
import twenty48.identity.ContestId;
import twenty48.identity.PlayerId;
import twenty48.outcome.Cursor;
import twenty48.outcome.Page;
import twenty48.outcome.Reason;
import twenty48.outcome.Refusal;
import twenty48.store.contests.ContestReader;

/** Ranks the players of a contest's round. */
@Singleton
public final class Standings {
    private static final int PODIUM = 3;

    private final ContestReader reader;
    private final Clock clock;

    Standings(ContestReader reader, Clock clock) {
        this.reader = reader;
        this.clock = clock;
    }

    /** A cursor stays in its round, even if the next has opened since. */
    public Table page(Caller caller, ContestId id, @Nullable Integer number, @Nullable Cursor after, int limit) {
        caller.charge(Cost.ofPage(limit));
        Contest contest = reader.get(id);
        Round round = round(contest, after == null ? number : Integer.valueOf(after.round()));
        return new Table(round, reader.standings(contest, round, after, limit, clock.instant()));
    }

    public Standing of(Caller caller, ContestId id, @Nullable Integer number, PlayerId player) {
        Contest contest = reader.get(id);
        Standing standing = reader.standing(contest, round(contest, number), player, clock.instant())
                .orElseThrow(() -> new Refusal(
                        Reason.NOT_FOUND,
                        "This player has no standing in this round. One is made when they start a game."));
        caller.charge(Cost.ofRank(requireNonNullElse(standing.rank(), (long) Standing.MAX_COUNTED_RANK)));
        return standing;
    }

    /** The rounds that had players, newest first, each with its first three. */
    public Page<Table> rounds(Caller caller, ContestId id, int before, int limit) {
        caller.charge(Cost.ofLookups(limit));
        Contest contest = reader.get(id);
        Instant now = clock.instant();
        return reader.playedRounds(contest, before, limit, now)
                .mapAll(rounds -> rounds.stream()
                        .map(round -> new Table(round, reader.standings(contest, round, null, PODIUM, now)))
                        .toList());
    }

    public Page<Participation> ofKey(Caller caller, @Nullable ContestId contest, Cursor after, int limit) {
        PlayerId player = caller.requireKey().playerId();
        caller.charge(Cost.ofLookups(2 * limit));
        if (contest != null) {
            reader.get(contest);
        }
        return reader.participations(player, contest, after, limit, clock.instant());
    }

    private Round round(Contest contest, @Nullable Integer number) {
        Instant now = clock.instant();
        int latest = contest.latestRound(now);
        if (number != null && number > latest) {
            throw new Refusal(Reason.NOT_FOUND, "This round has not opened. The latest is round " + latest + ".");
        }
        return reader.round(contest, requireNonNullElse(number, latest), now);
    }
}
