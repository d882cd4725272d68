package twenty48.store;

import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.hibernate.Session;
import twenty48.contest.Contest;
import twenty48.identity.ContestId;
import twenty48.outcome.FoundOrCreated;
import twenty48.outcome.Reason;
import twenty48.outcome.Refusal;

/** Stores contests, and seats their players. */
@Singleton
public final class ContestWriter {
    /** About what the statements of a start take beside a move's. */
    public static final int START_WEIGHT = 8;

    private final GameWriter writer;
    private final NewGameWriter newGames;
    private final Tables tables;
    private final Serials serials;

    ContestWriter(GameWriter writer, NewGameWriter newGames, Tables tables, Serials serials) {
        this.writer = writer;
        this.newGames = newGames;
        this.tables = tables;
        this.serials = serials;
    }

    /** Leaves a contest that exists already alone, and returns it. */
    public CompletionStage<FoundOrCreated<Contest>> create(Contest contest, Instant now, BooleanSupplier abandoned) {
        return writer.transact(2, abandoned, tally -> {
            tables.freshSession();
            Optional<ContestEntity> earlier =
                    tables.contests().findByIdOptional(contest.id().bits());
            if (earlier.isEmpty()) {
                tables.contests().persist(ContestEntity.of(contest, serials.next(now)));
            }
            return new FoundOrCreated<>(earlier.map(ContestEntity::toContest).orElse(contest), earlier.isEmpty());
        });
    }

    /** Runs a start while no other in its contest does, on any replica. It may run again, so it does nothing else. */
    public <T> CompletionStage<T> start(ContestId id, BooleanSupplier abandoned, Function<LockedContest, T> start) {
        return writer.transactInTurn(id.bits(), START_WEIGHT, abandoned, tally -> {
            Session session = tables.freshSession();
            Contest contest = tables.contests()
                    .lock(id)
                    .filter(row -> !row.deleting)
                    .orElseThrow(() -> new Refusal(Reason.CONTEST_NOT_FOUND))
                    .toContest();
            return start.apply(
                    new LockedContest(contest, tables, session, game -> newGames.insert(List.of(game), tally)));
        });
    }
}
