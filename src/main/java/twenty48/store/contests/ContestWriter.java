package twenty48.store.contests;

import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletionStage;
import java.util.function.Function;
import twenty48.admission.Caller;
import twenty48.contest.Contest;
import twenty48.identity.ContestId;
import twenty48.outcome.FoundOrCreated;
import twenty48.outcome.Reason;
import twenty48.outcome.Refusal;
import twenty48.store.commit.Tasks;
import twenty48.store.games.GameRepository;
import twenty48.store.games.NewGameWriter;
import twenty48.store.games.Serials;

/** Stores contests, and seats their players. */
@Singleton
public final class ContestWriter {
    /** About what the statements of a start take beside a move's. */
    public static final int START_WEIGHT = 8;

    private final Tasks tasks;
    private final ContestRepository contests;
    private final Seats seats;
    private final StandingRepository standings;
    private final GameRepository games;
    private final NewGameWriter newGames;
    private final Serials serials;

    ContestWriter(
            Tasks tasks,
            ContestRepository contests,
            Seats seats,
            StandingRepository standings,
            GameRepository games,
            NewGameWriter newGames,
            Serials serials) {
        this.tasks = tasks;
        this.contests = contests;
        this.seats = seats;
        this.standings = standings;
        this.games = games;
        this.newGames = newGames;
        this.serials = serials;
    }

    /** Leaves a contest that exists already alone, and returns it. */
    public CompletionStage<FoundOrCreated<Contest>> create(Caller caller, Contest contest, Instant now) {
        return tasks.submit(caller, 2, tally -> {
            tasks.catchUp();
            Optional<ContestEntity> earlier =
                    contests.findByIdOptional(contest.id().bits());
            if (earlier.isEmpty()) {
                contests.persist(ContestEntity.of(contest, serials.next(now)));
            }
            return new FoundOrCreated<>(earlier.map(ContestEntity::toContest).orElse(contest), earlier.isEmpty());
        });
    }

    /** Runs a start while no other in its contest does, on any replica. It may run again, so it does nothing else. */
    public <T> CompletionStage<T> start(Caller caller, ContestId id, Function<LockedContest, T> start) {
        return tasks.submitInTurn(id, caller, START_WEIGHT, tally -> {
            tasks.catchUp();
            Contest contest = contests.lock(id).orElseThrow(() -> new Refusal(Reason.CONTEST_NOT_FOUND));
            return start.apply(
                    new LockedContest(contest, seats, standings, games, game -> newGames.insert(List.of(game), tally)));
        });
    }
}
