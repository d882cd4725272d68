package twenty48.store;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.LockModeType;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import twenty48.game.WatchId;

/** The statements on game rows. */
@ApplicationScoped
class GameRepository implements PanacheRepositoryBase<GameEntity, UUID> {
    /** Locks in key order, so that no two transactions wait for each other. */
    List<GameEntity> lock(Collection<WatchId> ids) {
        if (ids.isEmpty()) {
            return List.of();
        }
        return find("watchId in ?1 order by watchId", keys(ids))
                .withLock(LockModeType.PESSIMISTIC_WRITE)
                .list();
    }

    List<LastTouch> lastTouches(@Nullable WatchId after, int limit) {
        return getSession()
                .createSelectionQuery(
                        "select watchId, updatedAt from GameEntity where watchId > ?1 order by watchId", Object[].class)
                .setParameter(1, after == null ? new UUID(0, 0) : after.bits())
                .setMaxResults(limit)
                .getResultList()
                .stream()
                .map(row -> new LastTouch(new WatchId((UUID) row[0]), Instant.ofEpochMilli((Long) row[1])))
                .toList();
    }

    /** The database deletes what belongs to the games with them. */
    void deleteWhole(Collection<WatchId> ids) {
        if (!ids.isEmpty()) {
            delete("watchId in ?1", keys(ids));
        }
    }

    private static List<UUID> keys(Collection<WatchId> ids) {
        return ids.stream().map(WatchId::bits).toList();
    }
}
