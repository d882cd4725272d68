package twenty48.store.contests;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.LockModeType;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import twenty48.contest.Contest;
import twenty48.identity.ContestId;
import twenty48.identity.PlayerId;
import twenty48.outcome.Cursor;

/** The statements on contest rows. */
@ApplicationScoped
public class ContestRepository implements PanacheRepositoryBase<ContestEntity, UUID> {
    /** Holds the contest until the transaction ends. It is empty if the contest is gone, or being deleted. */
    public Optional<Contest> lock(ContestId id) {
        return lockRow(id).map(ContestEntity::toContest);
    }

    Optional<ContestEntity> lockRow(ContestId id) {
        return find("id", id.bits())
                .withLock(LockModeType.PESSIMISTIC_WRITE)
                .singleResultOptional()
                .filter(row -> !row.deleting);
    }

    /** Holds even a damaged contest, and returns whether there is one. */
    public boolean tryLock(ContestId id) {
        return lockRow(id).isPresent();
    }

    /** Holds these contests as {@link #lock} does. */
    public void lockAll(Collection<UUID> ids) {
        if (!ids.isEmpty()) {
            update("deleting = deleting where id in ?1", ids);
        }
    }

    /** Some of a key's contests whose deletion has begun. */
    public List<ContestId> beingDeleted(PlayerId owner, int limit) {
        return find("ownerId = ?1 and deleting", owner.bits()).range(0, limit - 1).list().stream()
                .map(row -> new ContestId(row.id))
                .toList();
    }

    /** Of one owner, or of all. */
    List<ContestEntity> page(@Nullable PlayerId owner, Cursor after, int limit) {
        String older = "not deleting and serial <= ?1 and (serial < ?1 or id < ?2) order by serial desc, id desc";
        return (owner == null
                        ? find(older, after.value(), after.id())
                        : find("ownerId = ?3 and " + older, after.value(), after.id(), owner.bits()))
                .range(0, limit - 1)
                .list();
    }
}
