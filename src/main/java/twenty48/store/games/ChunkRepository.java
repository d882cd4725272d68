package twenty48.store.games;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.control.ActivateRequestContext;
import java.util.Optional;
import twenty48.game.Game;
import twenty48.game.history.Chunk;
import twenty48.identity.WatchId;

/** The statements on chunk rows. */
@ApplicationScoped
class ChunkRepository implements PanacheRepositoryBase<ChunkEntity, ChunkEntity.Key> {
    @ActivateRequestContext
    Optional<Chunk> load(Game game, int number) {
        Optional<ChunkEntity> row =
                findByIdOptional(new ChunkEntity.Key(game.watchId().bits(), number));
        // An undo deletes this row, and moves in the same transaction may fill another with its key.
        row.ifPresent(getSession()::detach);
        return row.map(found -> found.toChunk(game));
    }

    void deleteFrom(WatchId game, int number) {
        delete("id.watchId = ?1 and id.number >= ?2", game.bits(), number);
    }

    /** Checks in the same statement that the game is still discarded, as a {@code requestId} can make its ID again. */
    void deleteDiscardedFrom(WatchId game, int number) {
        delete(
                "id.watchId = ?1 and id.number >= ?2 and exists (from DiscardedGameEntity d where d.watchId = ?1)",
                game.bits(),
                number);
    }
}
