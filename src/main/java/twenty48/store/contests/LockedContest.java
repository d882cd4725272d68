package twenty48.store.contests;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import twenty48.contest.Contest;
import twenty48.contest.Seat;
import twenty48.game.ContestEntry;
import twenty48.game.Game;
import twenty48.identity.PlayerId;
import twenty48.identity.WatchId;
import twenty48.outcome.Attempt;
import twenty48.store.games.GameRepository;
import twenty48.store.games.GameToStore;

/** A contest within a transaction that holds it, so that its seats stay as they were read. */
public final class LockedContest {
    private final Contest contest;
    private final Seats seats;
    private final StandingRepository standings;
    private final GameRepository games;
    private final Consumer<GameToStore> insert;

    LockedContest(
            Contest contest,
            Seats seats,
            StandingRepository standings,
            GameRepository games,
            Consumer<GameToStore> insert) {
        this.contest = contest;
        this.seats = seats;
        this.standings = standings;
        this.games = games;
        this.insert = insert;
    }

    public Contest contest() {
        return contest;
    }

    /** {@code gameOf} names the player's game of an attempt, counted from 1. */
    public Seat seatOf(PlayerId player, int round, IntFunction<WatchId> gameOf, Instant now) {
        SeatKey key = SeatKey.of(contest.id(), player, round);
        SeatEntity seat = seats.taken.findById(key);
        List<WatchId> latest = seat == null ? List.of() : List.of(gameOf.apply(seat.attempts));
        StandingEntity standing = seat == null ? null : standings.findById(key);
        RoundEntity counted = seats.rounds.findById(new RoundEntity.Key(key.contestId(), round));
        return new Seat(
                seats.isBarred(contest.id(), player),
                seat == null ? 0 : seat.attempts,
                games.load(latest, now).values().stream()
                        .map(Attempt::orThrow)
                        .findAny()
                        .orElse(null),
                standing == null ? null : standing.player,
                counted == null ? 0 : counted.players);
    }

    /** Stores the next attempt of the player whose seat this is. */
    public void add(Game game, Seat seat, UUID nonce) {
        ContestEntry entry = requireNonNull(game.setup().contest());
        SeatKey key = SeatKey.of(entry);
        insert.accept(new GameToStore(game, entry.playerId(), nonce, false));
        if (seat.attemptsUsed() == 0) {
            takeSeat(key, seat.playersInRound());
        } else {
            seats.taken.findById(key).attempts++;
        }
        if (seat.player() == null) {
            standings.persist(StandingEntity.of(game));
        }
    }

    private void takeSeat(SeatKey key, int playersBefore) {
        SeatEntity seat = new SeatEntity();
        seat.id = key;
        seat.attempts = 1;
        seats.taken.persist(seat);
        RoundEntity.Key roundKey = new RoundEntity.Key(key.contestId(), key.round());
        if (playersBefore == 0) {
            RoundEntity round = new RoundEntity();
            round.id = roundKey;
            round.players = 1;
            seats.rounds.persist(round);
        } else {
            seats.rounds.findById(roundKey).players++;
        }
    }
}
