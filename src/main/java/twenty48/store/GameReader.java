package twenty48.store;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.control.ActivateRequestContext;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import twenty48.game.Game;
import twenty48.game.Transcript;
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
        return read(() -> gameRows.findByIdOptional(id.bits()).map(GameEntity::toGame));
    }

    public Map<WatchId, Game> findAll(Collection<WatchId> ids) {
        return read(() -> gameRows.listByIds(ids).stream()
                .map(GameEntity::toGame)
                .collect(Collectors.toMap(Game::watchId, game -> game)));
    }

    /** A game with those of its chunks that have these numbers. */
    public Optional<Transcript> transcript(WatchId id, int firstChunk, int lastChunk) {
        return read(() -> gameRows.transcript(id, firstChunk, lastChunk));
    }

    /** A page of the games that are on no leaderboard, in key order, from the start or after the given one. */
    public List<LastTouch> lastTouches(@Nullable WatchId after, int limit) {
        return read(() -> gameRows.lastTouches(after, limit));
    }

    /** Empties the session, or a request's second read would be given the rows of its first. */
    private <T> T read(Supplier<T> statement) {
        try {
            return StorageUnavailable.guard(statement);
        } finally {
            gameRows.getSession().clear();
        }
    }
}
