package twenty48.store;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import twenty48.game.Game;
import twenty48.game.Transcript;
import twenty48.game.history.Chunk;
import twenty48.identity.WatchId;

/** The statements on game rows. */
@ApplicationScoped
class GameRepository implements PanacheRepositoryBase<GameEntity, UUID> {
    List<GameEntity> listByIds(Collection<WatchId> ids) {
        return list("watchId in ?1 and not deleted", keys(ids));
    }

    boolean anyIsInContest(Collection<WatchId> ids) {
        return count("watchId in ?1 and contestId is not null", keys(ids)) > 0;
    }

    /** One statement, because an undo between two would splice two histories. */
    Optional<Transcript> transcript(WatchId id, int firstChunk, int lastChunk, Instant now) {
        List<Object[]> rows = getSession()
                .createSelectionQuery("""
                        select g, c from GameEntity g
                        left join ChunkEntity c on c.id.watchId = g.watchId and c.id.number between ?2 and ?3
                        where g.watchId = ?1 and not g.deleted order by c.id.number""", Object[].class)
                .setParameter(1, id.bits())
                .setParameter(2, firstChunk)
                .setParameter(3, lastChunk)
                .getResultList();
        return rows.stream().findFirst().map(first -> {
            Game game = ((GameEntity) first[0]).toGame(now);
            try {
                List<Chunk> stored = rows.stream()
                        .filter(row -> row[1] != null)
                        .map(row -> ((ChunkEntity) row[1]).toChunk(game))
                        .toList();
                Chunk newest = game.history().newest();
                Damage.require(
                        stored.size() == Math.max(0, Math.min(lastChunk + 1, newest.number()) - firstChunk),
                        "a chunk is missing");
                return new Transcript(
                        game,
                        Stream.concat(stored.stream(), Stream.of(newest).filter(chunk -> chunk.number() <= lastChunk))
                                .toList());
            } catch (IllegalStateException e) {
                throw Damage.report(id, e);
            }
        });
    }

    List<LastTouch> lastTouches(@Nullable WatchId after, int limit) {
        return getSession()
                .createSelectionQuery("""
                        select g.watchId, g.updatedAt from GameEntity g
                        where g.watchId > ?1 and not exists (from ResultEntity r where r.watchId = g.watchId)
                        order by g.watchId""", Object[].class)
                .setParameter(1, after == null ? new UUID(0, 0) : after.bits())
                .setMaxResults(limit)
                .getResultList()
                .stream()
                .map(row -> new LastTouch(new WatchId((UUID) row[0]), Instant.ofEpochMilli((Long) row[1])))
                .toList();
    }

    /** Apart from the move's statement, so that only a restart pays for these columns. */
    void reseed(Game game) {
        getSession()
                .createNativeMutationQuery("update game set seed = ?1, given_start = false where watch_id = ?2")
                .setParameter(1, game.setup().seed().text())
                .setParameter(2, game.watchId().bits())
                .executeUpdate();
    }

    /** The database deletes what belongs to the games with them. */
    void deleteWhole(Collection<WatchId> ids) {
        if (!ids.isEmpty()) {
            delete("watchId in ?1", keys(ids));
        }
    }

    /** Deletes those of the games that are only waiting for their histories to be removed. */
    void deleteDiscarded(Collection<WatchId> ids) {
        delete("watchId in ?1 and deleted", keys(ids));
    }

    static List<UUID> keys(Collection<WatchId> ids) {
        return ids.stream().map(WatchId::bits).toList();
    }
}
