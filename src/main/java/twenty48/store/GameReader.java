package twenty48.store;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.control.ActivateRequestContext;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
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

    /** A page of all games in key order, from the start or after the given one. */
    public List<LastTouch> lastTouches(@Nullable WatchId after, int limit) {
        return StorageUnavailable.guard(() -> gameRows.lastTouches(after, limit));
    }
}
