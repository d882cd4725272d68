package twenty48.store.contests;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import twenty48.contest.StandingCursor;
import twenty48.identity.ContestId;

/** The statements on standings. Each condition starts with a bound on the score, which the index can seek. */
@ApplicationScoped
public class StandingRepository implements PanacheRepositoryBase<StandingEntity, SeatKey> {
    private static final String IN_ROUND = "id.contestId = :contest and id.round = :round";
    private static final String BELOW =
            " and score <= :score and (score < :score or reachedAt > :at or (reachedAt = :at and id.playerId > :player))";
    private static final String ABOVE =
            " and score >= :score and (score > :score or reachedAt < :at or (reachedAt = :at and id.playerId < :player))";

    List<StandingEntity> page(ContestId contest, int round, @Nullable StandingCursor after, int limit) {
        Map<String, Object> values = after == null
                ? Map.of("contest", contest.bits(), "round", round)
                : place(
                        SeatKey.of(contest, after.playerId(), round),
                        after.merit(),
                        after.reachedAt().toEpochMilli());
        return find(IN_ROUND + (after == null ? "" : BELOW) + " order by score desc, reachedAt, id.playerId", values)
                .range(0, limit - 1)
                .list();
    }

    /** Stops counting at the limit. */
    long countAbove(StandingEntity row, int limit) {
        return find(
                        "select count(*) from (select score as s from StandingEntity where " + IN_ROUND + ABOVE
                                + " order by score desc limit " + limit + ")",
                        place(row.id, row.score, row.reachedAt))
                .project(Long.class)
                .singleResult();
    }

    public void deleteOfPlayers(UUID contestId, Collection<UUID> playerIds) {
        delete("id.contestId = ?1 and id.playerId in ?2", contestId, playerIds);
    }

    private static Map<String, Object> place(SeatKey seat, long score, long reachedAt) {
        return Map.of(
                "contest",
                seat.contestId(),
                "round",
                seat.round(),
                "player",
                seat.playerId(),
                "score",
                score,
                "at",
                reachedAt);
    }
}
