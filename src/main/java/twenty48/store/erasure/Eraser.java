package twenty48.store.erasure;

import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.CompletionStage;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import twenty48.admission.Caller;
import twenty48.admission.Cost;
import twenty48.game.history.Chunk;
import twenty48.identity.ContestId;
import twenty48.identity.PlayerId;
import twenty48.identity.WatchId;
import twenty48.outcome.Reason;
import twenty48.outcome.Refusal;
import twenty48.store.commit.Tally;
import twenty48.store.commit.Tasks;
import twenty48.store.contests.ContestRepository;
import twenty48.store.contests.Seats;
import twenty48.store.contests.StandingRepository;
import twenty48.store.games.GameRepository;
import twenty48.store.games.OwnedGameRepository;

/** Deletes a key's data, a contest or a contest's player. Each call does one step, and tells whether that was the last. */
@Singleton
public final class Eraser {
    private static final int MAX_GAMES = 1_000;
    /** More than the longest game has, so that each step removes at least one game. */
    private static final int MAX_ROWS = 8_000;

    private static final int MAX_CONTESTS = 50;

    private final Tasks tasks;
    private final GameRepository gameRows;
    private final OwnedGameRepository ownedRows;
    private final ContestRepository contestRows;
    private final StandingRepository standingRows;
    private final Seats seats;

    Eraser(
            Tasks tasks,
            GameRepository gameRows,
            OwnedGameRepository ownedRows,
            ContestRepository contestRows,
            StandingRepository standingRows,
            Seats seats) {
        this.tasks = tasks;
        this.gameRows = gameRows;
        this.ownedRows = ownedRows;
        this.contestRows = contestRows;
        this.standingRows = standingRows;
        this.seats = seats;
    }

    public CompletionStage<Boolean> eraseOwner(Caller caller, PlayerId owner) {
        return submit(caller, step -> step.eraseOwner(owner));
    }

    public CompletionStage<Boolean> eraseContest(Caller caller, ContestId id) {
        return submit(caller, step -> step.eraseContest(id));
    }

    public CompletionStage<Boolean> erasePlayer(Caller caller, ContestId id, PlayerId player) {
        return submit(caller, step -> step.erasePlayer(id, player));
    }

    /** Weighs as a whole group, since only the transaction finds out how much there is. */
    private CompletionStage<Boolean> submit(Caller caller, Predicate<Step> work) {
        return tasks.submit(caller, MAX_GAMES, tally -> {
                    tasks.catchUp();
                    Step step = new Step(tally);
                    step.done = work.test(step);
                    return step;
                })
                .thenApply(step -> {
                    caller.charge(Cost.ofErasure(step.rows));
                    return step.done;
                });
    }

    /** As much as one transaction may delete. Each method returns whether its subject is all gone. */
    private final class Step {
        private final Tally tally;
        private int games;
        private int rows;
        private boolean done;

        Step(Tally tally) {
            this.tally = tally;
        }

        boolean eraseOwner(PlayerId owner) {
            contestRows.update("deleting = true where ownerId = ?1 and not deleting", owner.bits());
            if (!eraseGames(owner, null)) {
                return false;
            }
            List<ContestId> contests = contestRows.someOf(owner, MAX_CONTESTS + 1);
            return contests.stream().limit(MAX_CONTESTS).allMatch(this::eraseContest)
                    && contests.size() <= MAX_CONTESTS;
        }

        boolean eraseContest(ContestId id) {
            // The update also waits for a start that holds the contest, and keeps out the next.
            contestRows.update("deleting = true where id = ?1", id.bits());
            if (!eraseGames(null, id)) {
                return false;
            }
            rows += seats.delete(id, MAX_ROWS - rows);
            if (rows >= MAX_ROWS) {
                return false;
            }
            contestRows.delete("id", id.bits());
            return true;
        }

        boolean erasePlayer(ContestId id, PlayerId player) {
            if (contestRows.lock(id).isEmpty()) {
                throw new Refusal(Reason.CONTEST_NOT_FOUND);
            }
            seats.bar(id, player);
            return eraseGames(player, id);
        }

        private boolean eraseGames(@Nullable PlayerId owner, @Nullable ContestId contest) {
            List<WatchId> chosen = new ArrayList<>();
            Map<UUID, Set<UUID>> playersByContest = new TreeMap<>();
            for (OwnedGameRepository.Erasable game : ownedRows.some(owner, contest, MAX_GAMES)) {
                int rowsOfGame = 1 + Chunk.numberOf(game.moveCount());
                if (games == MAX_GAMES || rows + rowsOfGame > MAX_ROWS) {
                    break;
                }
                games++;
                rows += rowsOfGame;
                tally.deleted += game.discarded() ? 0 : 1;
                chosen.add(new WatchId(game.watchId()));
                if (game.contestId() != null) {
                    playersByContest
                            .computeIfAbsent(game.contestId(), id -> new HashSet<>())
                            .add(game.ownerId());
                }
            }
            // Moves lock a game and then its standing. The same order here avoids a deadlock.
            gameRows.deleteWhole(chosen);
            playersByContest.forEach(standingRows::deleteOfPlayers);
            return ownedRows.some(owner, contest, 1).isEmpty();
        }
    }
}
