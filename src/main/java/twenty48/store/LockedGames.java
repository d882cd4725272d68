package twenty48.store;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import twenty48.game.Chunk;
import twenty48.game.Game;
import twenty48.game.Refusal;
import twenty48.game.WatchId;

/**
 * The games of one transaction. Commands read and replace them in memory, each seeing the work of those before it;
 * only the last version of each game is written.
 */
public final class LockedGames {
    private final Tables tables;
    private final Tally tally;
    private final Map<WatchId, GameEntity> stored = new HashMap<>();
    private final Map<WatchId, Game> current = new HashMap<>();
    private final List<WatchId> removed = new ArrayList<>();

    LockedGames(Tables tables, Collection<WatchId> ids, Tally tally) {
        this.tally = tally;
        this.tables = tables;
        for (GameEntity row : tables.moves().lock(ids)) {
            Game game = row.toGame();
            stored.put(game.watchId(), row);
            current.put(game.watchId(), game);
        }
    }

    public Game get(WatchId id) {
        return find(id).orElseThrow(Refusal::gameNotFound);
    }

    private Optional<Game> find(WatchId id) {
        return Optional.ofNullable(current.get(id));
    }

    /** Loads a chunk from before the game's history in memory, which no command of this transaction has touched. */
    public Chunk storedChunk(Game game, int number) {
        return tables.chunks().load(game, number);
    }

    /** Adds a new game, or replaces a locked one with its next version. */
    public Game put(Game game) {
        tally.count(current.put(game.watchId(), game), game);
        return game;
    }

    public Game remove(Game game) {
        current.remove(game.watchId());
        removed.add(game.watchId());
        tally.deleted++;
        return game;
    }

    /** Removes those of the games that exist and meet the condition, and returns how many that were. */
    public int removeIf(Collection<WatchId> ids, Predicate<Game> condition) {
        int before = removed.size();
        ids.forEach(id -> find(id).filter(condition).ifPresent(this::remove));
        return removed.size() - before;
    }

    void save() {
        tables.games().deleteWhole(removed);
        stored.forEach((id, row) -> find(id).map(game -> game.history().firstNumber())
                .filter(first -> first < Chunk.numberOf(row.moveCount))
                .ifPresent(undoneFrom -> tables.chunks().deleteFrom(id, undoneFrom)));
        List<Game> changed = new ArrayList<>();
        List<GameEntity> updated = new ArrayList<>();
        for (Game game : current.values()) {
            GameEntity row = stored.get(game.watchId());
            if (row == null) {
                tables.games().persist(GameEntity.of(game));
                changed.add(game);
            } else if (row.version != game.version()) {
                row.advanceTo(game);
                updated.add(row);
                changed.add(game);
            }
        }
        tables.moves().update(updated);
        // One table after the other, so that each is a single JDBC batch.
        for (Game game : changed) {
            game.history().filled().forEach(chunk -> tables.chunks().persist(ChunkEntity.of(game.watchId(), chunk)));
        }
        // A ranked game cannot change once it has ended, so this is reached once for each.
        changed.stream().filter(Game::isOnLeaderboard).map(ResultEntity::of).forEach(tables.results()::persist);
    }
}
