package twenty48.store;

import static java.util.stream.Collectors.toMap;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.control.ActivateRequestContext;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import twenty48.game.Attempt;
import twenty48.game.Game;
import twenty48.game.Transcript;
import twenty48.game.WatchId;

/** Reads committed games. Each read is one statement, so it needs neither a transaction nor a lock. */
@ApplicationScoped
@ActivateRequestContext
public class GameReader {
    private final GameRepository gameRows;
    private final Storage storage;

    GameReader(GameRepository gameRows, Storage storage) {
        this.gameRows = gameRows;
        this.storage = storage;
    }

    public Optional<Game> find(WatchId id) {
        return storage.read(detached(() -> gameRows.findByIdOptional(id.bits())))
                .filter(row -> !row.deleted)
                .map(GameEntity::toGame);
    }

    /** Those of the games that exist. A damaged one is refused alone. */
    public Map<WatchId, Attempt<Game>> findAll(Collection<WatchId> ids) {
        return storage.readInBulk(detached(() -> gameRows.listByIds(ids))).stream()
                .collect(toMap(row -> new WatchId(row.watchId), row -> Attempt.of(row::toGame)));
    }

    /** A game with those of its chunks that have these numbers. */
    public Optional<Transcript> transcript(WatchId id, int firstChunk, int lastChunk) {
        return storage.readInBulk(detached(() -> gameRows.transcript(id, firstChunk, lastChunk)));
    }

    /** A page of the games that are on no leaderboard, in key order, from the start or after the given one. */
    public List<LastTouch> lastTouches(@Nullable WatchId after, int limit) {
        return storage.readInBulk(() -> gameRows.lastTouches(after, limit));
    }

    /** Empties the session afterwards, or a request's second read would be given the rows of its first. */
    private <T> Supplier<T> detached(Supplier<T> statement) {
        return () -> {
            try {
                return statement.get();
            } finally {
                gameRows.getSession().clear();
            }
        };
    }
}
