package twenty48.store.games;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.control.ActivateRequestContext;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.List;
import java.util.UUID;

/** A deleted game whose long history {@link HistoryPurge} has yet to remove. */
@Entity
@Table(name = "discarded_game")
@SuppressWarnings("NullAway.Init") // Hibernate fills the fields.
class DiscardedGameEntity {
    @ApplicationScoped
    @ActivateRequestContext
    static class Repository implements PanacheRepositoryBase<DiscardedGameEntity, UUID> {
        List<DiscardedGameEntity> some(int limit) {
            return findAll().range(0, limit - 1).list();
        }
    }

    @Id
    UUID watchId;

    int chunks;

    static DiscardedGameEntity of(GameEntity game) {
        DiscardedGameEntity row = new DiscardedGameEntity();
        row.watchId = game.watchId;
        row.chunks = game.storedChunks();
        return row;
    }
}
