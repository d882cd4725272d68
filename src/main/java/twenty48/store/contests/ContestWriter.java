package twenty48.store.contests;

import static java.util.stream.Collectors.toMap;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import twenty48.admission.Caller;
import twenty48.admission.StorageLimits;
import twenty48.contest.Amendment;
import twenty48.contest.Contest;
import twenty48.identity.ContestId;
import twenty48.outcome.FoundOrCreated;
import twenty48.outcome.Reason;
import twenty48.outcome.Refusal;
import twenty48.store.Serials;
import twenty48.store.codec.ContestCodec;
import twenty48.store.commit.Tasks;

/** Stores new contests, and changes to them. */
@Singleton
public final class ContestWriter {

    private static final int ESTIMATED_SIZE = 1_000;

    private final Tasks tasks;
    private final ContestRepository contests;

    private final Serials serials;
    private final StorageLimits limits;
    private final Clock clock;

    ContestWriter(Tasks tasks, ContestRepository contests, Serials serials, StorageLimits limits, Clock clock) {
        this.limits = limits;
        this.clock = clock;

        this.tasks = tasks;
        this.contests = contests;

        this.serials = serials;
    }

    /** Returns the contest that has one of these IDs and is not being deleted, or else makes one under the first that is free. */
    public CompletionStage<FoundOrCreated<Contest>> create(
            Caller caller, List<ContestId> ids, Function<ContestId, Contest> make, Instant now) {
        return tasks.submit(caller, 2, tally -> {
            tasks.catchUp();
            Map<ContestId, ContestEntity> taken =
                    contests.list("id in ?1", ids.stream().map(ContestId::bits).toList()).stream()
                            .collect(toMap(row -> new ContestId(row.id), row -> row));
            for (ContestEntity earlier : taken.values()) {
                if (!earlier.deleting) {
                    return new FoundOrCreated<>(earlier.toContest(), false);
                }
            }
            Contest contest = make.apply(
                    ids.stream()
                            .filter(id -> !taken.containsKey(id))
                            .findFirst()
                            .orElseThrow(
                                    () -> new Refusal(
                                            Reason.OVERLOADED,
                                            "Too many half-deleted contests have this requestId. Finish deleting them, or use another.")));
            tally.claims.add(limits.claimForNew(caller, ESTIMATED_SIZE));
            contests.persist(ContestEntity.of(contest, serials.next(now)));
            return new FoundOrCreated<>(contest, true);
        });
    }

    /** Returns a contest's rematch, or makes one if it has none. It holds the contest meanwhile, so all who ask get the same. */
    public CompletionStage<FoundOrCreated<Contest>> rematch(Caller caller, ContestId id, UnaryOperator<Contest> make) {
        return tasks.submit(caller, 2, tally -> {
            tasks.catchUp();
            ContestEntity row = contests.lockRow(id).orElseThrow(() -> new Refusal(Reason.CONTEST_NOT_FOUND));
            Contest played = row.toContest();
            ContestEntity earlier = played.rematch() == null
                    ? null
                    : contests.findById(played.rematch().bits());
            if (earlier != null && !earlier.deleting) {
                return new FoundOrCreated<>(earlier.toContest(), false);
            }
            Contest rematch = make.apply(played);
            tally.claims.add(limits.claimForNew(caller, ESTIMATED_SIZE));
            contests.persist(ContestEntity.of(rematch, serials.next(clock.instant())));
            row.setup = ContestCodec.write(played.withRematch(rematch.id()));
            return new FoundOrCreated<>(rematch, true);
        });
    }

    /** Holds the contest meanwhile, so that no game starts in a round that the change rules out. */
    public CompletionStage<Contest> amend(Caller caller, ContestId id, Amendment amendment) {
        return tasks.submit(caller, 2, tally -> {
            tasks.catchUp();
            ContestEntity row = contests.lockRow(id).orElseThrow(() -> new Refusal(Reason.CONTEST_NOT_FOUND));
            Contest before = row.toContest();
            Contest amended = amendment.applyTo(before, clock.instant());
            tally.erasedNames |= !before.terms().title().equals(amended.terms().title());
            row.setup = ContestCodec.write(amended);
            return amended;
        });
    }
}
