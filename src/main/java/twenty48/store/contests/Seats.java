package twenty48.store.contests;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;
import twenty48.identity.ContestId;
import twenty48.identity.PlayerId;

/** Who has played in a contest's rounds, and who may not. These rows outlive the games, so that erasing gives nothing back. */
@Singleton
public final class Seats {
    final RoundEntity.Repository rounds;
    final SeatEntity.Repository taken;
    private final BarredPlayerEntity.Repository bars;

    Seats(RoundEntity.Repository rounds, SeatEntity.Repository taken, BarredPlayerEntity.Repository bars) {
        this.rounds = rounds;
        this.taken = taken;
        this.bars = bars;
    }

    List<UUID> barredOf(UUID contest, List<UUID> players) {
        return bars.list("id.contestId = ?1 and id.playerId in ?2", contest, players).stream()
                .map(row -> row.id.playerId())
                .toList();
    }

    public boolean isBarred(ContestId contest, PlayerId player) {
        return !barredOf(contest.bits(), List.of(player.bits())).isEmpty();
    }

    /** How many games a player has started in a round. */
    int attemptsOf(SeatKey seat) {
        return taken.findByIdOptional(seat).map(row -> row.attempts).orElse(0);
    }

    public void bar(ContestId contest, PlayerId player) {
        BarredPlayerEntity row = new BarredPlayerEntity();
        row.id = new BarredPlayerEntity.Key(contest.bits(), player.bits());
        bars.persist(row);
    }

    /** Deletes up to {@code limit} of a contest's seats, rounds and bars, and returns how many. */
    public int delete(ContestId contest, int limit) {
        int deleted = delete(taken, contest, limit);
        deleted += delete(rounds, contest, limit - deleted);
        return deleted + delete(bars, contest, limit - deleted);
    }

    private static <E> int delete(PanacheRepositoryBase<E, ?> table, ContestId contest, int limit) {
        List<E> rows = limit == 0
                ? List.of()
                : table.find("id.contestId", contest.bits()).range(0, limit - 1).list();
        rows.forEach(table::delete);
        return rows.size();
    }
}
