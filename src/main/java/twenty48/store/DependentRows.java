package twenty48.store;

import java.util.ArrayList;
import java.util.List;
import twenty48.game.Game;
import twenty48.identity.WatchId;

/** The rows that change with some games' own, within one transaction. Each table's inserts are one JDBC batch. */
final class DependentRows {
    private final Tables tables;
    private final List<Game> written = new ArrayList<>();
    private final List<WatchId> removed = new ArrayList<>();
    private final List<GameEntity> discarded = new ArrayList<>();

    DependentRows(Tables tables) {
        this.tables = tables;
    }

    void add(Game game, boolean replacesChunks) {
        if (replacesChunks) {
            tables.chunks().deleteFrom(game.watchId(), game.history().firstNumber());
        }
        written.add(game);
    }

    void remove(GameEntity row, boolean inSlices) {
        if (inSlices) {
            discarded.add(row);
        } else {
            removed.add(new WatchId(row.watchId));
        }
    }

    void save() {
        tables.games().deleteWhole(removed);
        if (!discarded.isEmpty()) {
            tables.results()
                    .delete(
                            "watchId in ?1",
                            discarded.stream().map(row -> row.watchId).toList());
            discarded.stream().map(DiscardedGameEntity::of).forEach(tables.discarded()::persist);
        }
        for (Game game : written) {
            game.history().filled().forEach(chunk -> tables.chunks().persist(ChunkEntity.of(game.watchId(), chunk)));
        }
        // A ranked game cannot change once it has ended, so this is reached once for each.
        written.stream().filter(Game::isOnLeaderboard).map(ResultEntity::of).forEach(tables.results()::persist);
    }
}
