package twenty48.store;

import static java.util.stream.Collectors.joining;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import twenty48.game.history.Chunk;
import twenty48.identity.ContestId;
import twenty48.identity.PlayerId;
import twenty48.identity.WatchId;
import twenty48.outcome.ListCursor;

/** The statements that find games by their key or contest. */
@ApplicationScoped
class OwnedGameRepository implements PanacheRepositoryBase<OwnedGameEntity, UUID> {
    record Listed(OwnedGameEntity owned, GameEntity game) {}

    /** A game that is to be erased, with what that takes. */
    record Erasable(WatchId game, UUID ownerId, @Nullable UUID contestId, int chunks, boolean discarded) {}

    private static final String WITH_GAMES =
            " from OwnedGameEntity o join GameEntity g on g.watchId = o.watchId where ";

    List<Listed> page(PlayerId owner, ListCursor after, int limit) {
        return getSession()
                .createSelectionQuery("select o, g" + WITH_GAMES + """
                        o.ownerId = ?1 and o.serial <= ?2 and (o.serial < ?2 or o.watchId < ?3) and not g.deleted
                        order by o.serial desc, o.watchId desc""", Object[].class)
                .setParameter(1, owner.bits())
                .setParameter(2, after.serial())
                .setParameter(3, after.id())
                .setMaxResults(limit)
                .getResultList()
                .stream()
                .map(row -> new Listed((OwnedGameEntity) row[0], (GameEntity) row[1]))
                .toList();
    }

    /** Some of the games of this key, of this contest, or of both. */
    List<Erasable> some(@Nullable PlayerId owner, @Nullable ContestId contest, int limit) {
        Map<String, UUID> conditions = new TreeMap<>();
        if (owner != null) {
            conditions.put("ownerId", owner.bits());
        }
        if (contest != null) {
            conditions.put("contestId", contest.bits());
        }
        String where = conditions.keySet().stream()
                .map(name -> "o." + name + " = :" + name)
                .collect(joining(" and "));
        return getSession()
                .createSelectionQuery(
                        "select o.watchId, o.ownerId, o.contestId, g.moveCount, g.deleted" + WITH_GAMES + where,
                        Object[].class)
                .setProperties(conditions)
                .setMaxResults(limit)
                .getResultList()
                .stream()
                .map(row -> new Erasable(
                        new WatchId((UUID) row[0]),
                        (UUID) row[1],
                        (UUID) row[2],
                        Chunk.numberOf((Integer) row[3]),
                        (Boolean) row[4]))
                .toList();
    }
}
