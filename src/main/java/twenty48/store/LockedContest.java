package twenty48.store;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.hibernate.Session;
import twenty48.contest.Contest;
import twenty48.contest.Seat;
import twenty48.game.ContestEntry;
import twenty48.game.Game;
import twenty48.identity.Ownership;
import twenty48.identity.PlayerId;
import twenty48.identity.WatchId;

/** A contest within a transaction that holds it, so that its seats stay as they were read. */
public final class LockedContest {
    private final Contest contest;
    private final Tables tables;
    private final Session session;
    private final Consumer<GameToStore> insert;

    LockedContest(Contest contest, Tables tables, Session session, Consumer<GameToStore> insert) {
        this.contest = contest;
        this.tables = tables;
        this.session = session;
        this.insert = insert;
    }

    public Contest contest() {
        return contest;
    }

    /** {@code gameOf} names the player's game of an attempt, counted from 1. */
    public Seat seatOf(PlayerId player, int round, IntFunction<WatchId> gameOf, Instant now) {
        SeatKey key = SeatKey.of(contest.id(), player, round);
        SeatEntity seat = session.find(SeatEntity.class, key);
        GameEntity latest = seat == null
                ? null
                : session.find(GameEntity.class, gameOf.apply(seat.attempts).bits());
        StandingEntity standing = seat == null ? null : session.find(StandingEntity.class, key);
        RoundEntity counted = session.find(RoundEntity.class, new RoundEntity.Key(key.contestId(), round));
        return new Seat(
                tables.contests().isBarred(contest.id(), player),
                seat == null ? 0 : seat.attempts,
                latest == null || latest.deleted ? null : latest.toGame(now),
                standing == null ? null : standing.player,
                counted == null ? 0 : counted.players);
    }

    /** Stores the next attempt of the player whose seat this is. */
    public void add(Game game, Seat seat, UUID nonce) {
        ContestEntry entry = requireNonNull(game.setup().contest());
        SeatKey key = SeatKey.of(entry);
        insert.accept(new GameToStore(game, new Ownership(entry.playerId(), nonce), false));
        if (seat.attemptsUsed() == 0) {
            takeSeat(key, seat.playersInRound());
        } else {
            session.find(SeatEntity.class, key).attempts++;
        }
        if (seat.player() == null) {
            session.persist(StandingEntity.of(game));
        }
    }

    private void takeSeat(SeatKey key, int playersBefore) {
        SeatEntity seat = new SeatEntity();
        seat.id = key;
        seat.attempts = 1;
        session.persist(seat);
        RoundEntity.Key roundKey = new RoundEntity.Key(key.contestId(), key.round());
        if (playersBefore == 0) {
            RoundEntity round = new RoundEntity();
            round.id = roundKey;
            round.players = 1;
            session.persist(round);
        } else {
            session.find(RoundEntity.class, roundKey).players++;
        }
    }
}
