package twenty48.store;

import static java.util.stream.Collectors.toMap;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.LockModeType;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import twenty48.identity.ContestId;
import twenty48.identity.PlayerId;
import twenty48.outcome.ListCursor;

/** The statements on contests, and on the rounds, seats and bars that are theirs. */
@ApplicationScoped
class ContestRepository implements PanacheRepositoryBase<ContestEntity, UUID> {
    /** Holds the contest until the transaction ends. */
    Optional<ContestEntity> lock(ContestId id) {
        return find("id", id.bits()).withLock(LockModeType.PESSIMISTIC_WRITE).singleResultOptional();
    }

    List<ContestEntity> page(PlayerId owner, ListCursor after, int limit) {
        return find(
                        "ownerId = ?1 and serial <= ?2 and (serial < ?2 or id < ?3) order by serial desc, id desc",
                        owner.bits(),
                        after.serial(),
                        after.id())
                .range(0, limit - 1)
                .list();
    }

    /** How many players each of these rounds has, if it has any. */
    Map<RoundEntity.Key, Integer> players(Collection<RoundEntity.Key> rounds) {
        return getSession()
                .createSelectionQuery("from RoundEntity where id in ?1", RoundEntity.class)
                .setParameterList(1, rounds)
                .getResultList()
                .stream()
                .collect(toMap(row -> row.id, row -> row.players));
    }

    boolean isBarred(ContestId contest, PlayerId player) {
        return getSession().find(BarredPlayerEntity.class, new BarredPlayerEntity.Key(contest.bits(), player.bits()))
                != null;
    }

    void bar(ContestId contest, PlayerId player) {
        if (!isBarred(contest, player)) {
            BarredPlayerEntity row = new BarredPlayerEntity();
            row.id = new BarredPlayerEntity.Key(contest.bits(), player.bits());
            getSession().persist(row);
        }
    }

    /** Deletes up to {@code limit} of a contest's rounds, seats and bars, and returns how many. */
    int deleteParts(ContestId contest, int limit) {
        int deleted = 0;
        for (Class<?> table : List.of(SeatEntity.class, RoundEntity.class, BarredPlayerEntity.class)) {
            if (deleted < limit) {
                List<?> rows = getSession()
                        .createSelectionQuery("from " + table.getSimpleName() + " where id.contestId = ?1", table)
                        .setParameter(1, contest.bits())
                        .setMaxResults(limit - deleted)
                        .getResultList();
                rows.forEach(getSession()::remove);
                deleted += rows.size();
            }
        }
        return deleted;
    }
}
