package twenty48.store;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import twenty48.game.Chunk;
import twenty48.game.Game;
import twenty48.game.WatchId;

/** The statements on chunk rows. */
@ApplicationScoped
class ChunkRepository implements PanacheRepositoryBase<ChunkEntity, ChunkEntity.Key> {
    Chunk load(Game game, int number) {
        ChunkEntity row = findByIdOptional(new ChunkEntity.Key(game.watchId().bits(), number))
                .orElseThrow();
        // An undo deletes this row, and moves in the same transaction may fill another with its key.
        getSession().detach(row);
        return row.toChunk(game);
    }

    void deleteFrom(WatchId game, int number) {
        delete("id.watchId = ?1 and id.number >= ?2", game.bits(), number);
    }
}
