package twenty48.store;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.util.UUID;

/** A deleted game whose long history {@link HistoryPurge} has yet to remove. */
@Entity
@Table(name = "discarded_game")
@SuppressWarnings("NullAway.Init") // Hibernate fills the fields.
class DiscardedGameEntity {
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
