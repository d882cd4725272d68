package twenty48.store.ids;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.Collection;
import java.util.Set;
import java.util.TreeSet;
import twenty48.identity.WatchId;

/**
 * Remembers which IDs have been used, because a key can make a deleted game's ID again, and a cache would take the new
 * game's versions for the old one's. It keeps too few bits to name a game, which also bounds the table. Two IDs that
 * share them cost only a full answer in place of a 304.
 */
@ApplicationScoped
public class RetiredIds implements PanacheRepositoryBase<RetiredIdEntity, Integer> {
    /** Part of the stored format. */
    private static final int BITS = 24;

    public void retire(Collection<WatchId> ids) {
        Set<Integer> fingerprints = ids.stream().map(RetiredIds::fingerprint).collect(toCollection(TreeSet::new));
        fingerprints.removeAll(known(ids));
        persist(fingerprints.stream().map(RetiredIdEntity::of));
    }

    /** Those of the IDs that a deleted game may have had. */
    public Set<WatchId> among(Collection<WatchId> ids) {
        Set<Integer> known = known(ids);
        return ids.stream().filter(id -> known.contains(fingerprint(id))).collect(toSet());
    }

    private Set<Integer> known(Collection<WatchId> ids) {
        return ids.isEmpty()
                ? Set.of()
                : list(
                                "fingerprint in ?1",
                                ids.stream().map(RetiredIds::fingerprint).toList())
                        .stream()
                        .map(row -> row.fingerprint)
                        .collect(toSet());
    }

    private static int fingerprint(WatchId id) {
        return (int) (id.bits().getMostSignificantBits() >>> (Long.SIZE - BITS));
    }
}
