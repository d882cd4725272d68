package twenty48.store.contests;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.LockModeType;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import twenty48.contest.Contest;
import twenty48.identity.ContestId;
import twenty48.identity.PlayerId;
import twenty48.outcome.ListCursor;

/** The statements on contest rows. */
@ApplicationScoped
public class ContestRepository implements PanacheRepositoryBase<ContestEntity, UUID> {
    /** Holds the contest until the transaction ends. It is empty if the contest is gone, or being deleted. */
    public Optional<Contest> lock(ContestId id) {
        return find("id", id.bits())
                .withLock(LockModeType.PESSIMISTIC_WRITE)
                .singleResultOptional()
                .filter(row -> !row.deleting)
                .map(ContestEntity::toContest);
    }

    /** Holds these contests as {@link #lock} does. */
    public void lockAll(Collection<UUID> ids) {
        if (!ids.isEmpty()) {
            update("deleting = deleting where id in ?1", ids);
        }
    }

    /** Some of a key's contests, even if they are being deleted. */
    public List<ContestId> someOf(PlayerId owner, int limit) {
        return find("ownerId", owner.bits()).range(0, limit - 1).list().stream()
                .map(row -> new ContestId(row.id))
                .toList();
    }

    List<ContestEntity> page(PlayerId owner, ListCursor after, int limit) {
        return find(
                        "ownerId = ?1 and not deleting and serial <= ?2 and (serial < ?2 or id < ?3) order by serial desc, id desc",
                        owner.bits(),
                        after.serial(),
                        after.id())
                .range(0, limit - 1)
                .list();
    }
}
