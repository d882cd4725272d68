package twenty48.store;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.control.ActivateRequestContext;
import java.util.Optional;
import twenty48.game.Game;
import twenty48.game.WatchId;

/** Reads committed games. Each read is one statement, so it needs neither a transaction nor a lock. */
@ApplicationScoped
@ActivateRequestContext
public class GameReader {
    private final GameRepository gameRows;

    GameReader(GameRepository gameRows) {
        this.gameRows = gameRows;
    }

    public Optional<Game> find(WatchId id) {
        return StorageUnavailable.guard(
                () -> gameRows.findByIdOptional(id.bits()).map(GameEntity::toGame));
    }
}
