package twenty48.store.erasure;

import static java.util.stream.Collectors.toSet;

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
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import twenty48.admission.Caller;
import twenty48.admission.Cost;
import twenty48.game.history.Chunk;
import twenty48.identity.ContestId;
import twenty48.identity.PlayerId;
import twenty48.identity.WatchId;
import twenty48.outcome.Reason;
import twenty48.outcome.Refusal;
import twenty48.ranking.RankedScore;
import twenty48.store.commit.Tally;
import twenty48.store.commit.Tasks;
import twenty48.store.contests.ContestRepository;
import twenty48.store.contests.Seats;
import twenty48.store.contests.StandingRepository;
import twenty48.store.games.GameRepository;
import twenty48.store.games.OwnedGameRepository;
import twenty48.store.health.DatabaseHealth;
import twenty48.store.ids.RetiredIds;
import twenty48.store.rankings.ResultRepository;

/** Deletes a key's data, a contest, a contest's player or a leaderboard. Each call does one step, and tells whether that was the last. */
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
    private final ResultRepository results;
    private final RetiredIds retiredIds;
    private final DatabaseHealth health;

    Eraser(
            Tasks tasks,
            GameRepository gameRows,
            OwnedGameRepository ownedRows,
            ContestRepository contestRows,
            StandingRepository standingRows,
            Seats seats,
            ResultRepository results,
            RetiredIds retiredIds,
            DatabaseHealth health) {
        this.results = results;
        this.tasks = tasks;
        this.gameRows = gameRows;
        this.ownedRows = ownedRows;
        this.contestRows = contestRows;
        this.standingRows = standingRows;
        this.seats = seats;
        this.retiredIds = retiredIds;
        this.health = health;
    }

    public CompletionStage<Boolean> eraseOwner(Caller caller, PlayerId owner) {
        return submit(caller, owner, null, step -> step.eraseOwner(owner));
    }

    public CompletionStage<Boolean> eraseContest(Caller caller, ContestId id) {
        return submit(caller, null, id, step -> step.eraseContest(id));
    }

    public CompletionStage<Boolean> erasePlayer(Caller caller, ContestId id, PlayerId player) {
        return submit(caller, player, id, step -> step.erasePlayer(id, player));
    }

    public CompletionStage<Boolean> eraseLeaderboard(Caller caller, String name, @Nullable String player) {
        // Searching a large leaderboard for one player is slow, so it is done before the writer is asked.
        List<RankedScore> entries = health.readInBulk(() -> results.some(name, player, MAX_GAMES + 1));
        return submit(
                caller,
                entries.stream().mapToInt(entry -> rowsOf(entry.moveCount())).sum(),
                step -> step.eraseEntries(name, entries));
    }

    /** Weighs by the games that are stored, so that erasing nothing takes no room from others. */
    private CompletionStage<Boolean> submit(
            Caller caller, @Nullable PlayerId owner, @Nullable ContestId contest, Predicate<Step> work) {
        return submit(
                caller,
                health.readInBulk(() -> ownedRows.some(owner, contest, MAX_GAMES)).stream()
                        .mapToInt(game -> rowsOf(game.moveCount()))
                        .sum(),
                work);
    }

    private CompletionStage<Boolean> submit(Caller caller, int stored, Predicate<Step> work) {
        int weight = Cost.ofErasure(Math.min(stored, MAX_ROWS));
        caller.charge(weight);
        return tasks.submit(caller, weight, tally -> {
                    tasks.catchUp();
                    Step step = new Step(tally);
                    step.done = work.test(step);
                    return step;
                })
                .thenApply(step -> {
                    // An owner's contests can hold more than was weighed.
                    caller.charge(Cost.ofErasure(step.rows) - weight);
                    return step.done;
                });
    }

    private static int rowsOf(int moveCount) {
        return 1 + Chunk.numberOf(moveCount);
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
            tally.erasedNames = true;
            return true;
        }

        boolean erasePlayer(ContestId id, PlayerId player) {
            if (contestRows.lock(id).isEmpty()) {
                throw new Refusal(Reason.CONTEST_NOT_FOUND);
            }
            seats.bar(id, player);
            return eraseGames(player, id);
        }

        boolean eraseEntries(String leaderboard, List<RankedScore> entries) {
            List<WatchId> chosen = entries.stream()
                    .takeWhile(entry -> makeRoomFor(entry.moveCount()))
                    .map(RankedScore::game)
                    .toList();
            List<WatchId> listed = results.stillOn(leaderboard, chosen);
            retiredIds.retire(ownedRows.among(listed));
            gameRows.deleteWhole(listed);
            tally.deleted += listed.size();
            tally.erasedNames |= !listed.isEmpty();
            return chosen.size() == entries.size();
        }

        /** Counts a game into this step, unless that is full. */
        private boolean makeRoomFor(int moveCount) {
            if (games == MAX_GAMES || rows + rowsOf(moveCount) > MAX_ROWS) {
                return false;
            }
            games++;
            rows += rowsOf(moveCount);
            return true;
        }

        /** Returns some of a key's games once no start can come between, as one would keep the standing that is about to go. */
        private List<OwnedGameRepository.Erasable> lockContestsOf(@Nullable PlayerId owner) {
            Set<UUID> locked = ownedRows.some(owner, null, MAX_GAMES).stream()
                    .flatMap(game -> Stream.ofNullable(game.contestId()))
                    .collect(toSet());
            contestRows.lockAll(locked);
            return ownedRows.some(owner, null, MAX_GAMES).stream()
                    .filter(game -> game.contestId() == null || locked.contains(game.contestId()))
                    .toList();
        }

        private boolean eraseGames(@Nullable PlayerId owner, @Nullable ContestId contest) {
            List<WatchId> chosen = new ArrayList<>();
            Map<UUID, Set<UUID>> playersByContest = new TreeMap<>();
            for (OwnedGameRepository.Erasable game :
                    contest == null ? lockContestsOf(owner) : ownedRows.some(owner, contest, MAX_GAMES)) {
                if (!makeRoomFor(game.moveCount())) {
                    break;
                }
                tally.deleted += game.discarded() ? 0 : 1;
                chosen.add(new WatchId(game.watchId()));
                if (game.contestId() != null) {
                    playersByContest
                            .computeIfAbsent(game.contestId(), id -> new HashSet<>())
                            .add(game.ownerId());
                }
            }
            retiredIds.retire(chosen);
            tally.erasedNames |= !chosen.isEmpty();
            // Moves lock a game and then its standing. The same order here avoids a deadlock.
            gameRows.deleteWhole(chosen);
            playersByContest.forEach(standingRows::deleteOfPlayers);
            return ownedRows.some(owner, contest, 1).isEmpty();
        }
    }
}
