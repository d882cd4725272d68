package twenty48.store;

import io.quarkus.arc.profile.IfBuildProfile;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.IntFunction;
import javax.sql.DataSource;
import twenty48.game.WatchId;

/** Passes a group's values as arrays, so that PostgreSQL runs each statement once however many games there are. */
@Singleton
@IfBuildProfile("postgres")
final class PostgresMoveStatements extends MoveStatements {
    /** Locks in key order, so that no two transactions wait for each other. */
    private static final String SELECT =
            "select " + GameRows.COLUMNS + " from game where watch_id = any(?) order by watch_id for update";

    /** Names the keys twice, or a plan made while the table was small would go on joining all of it. */
    private static final String UPDATE = """
            update game set board = next.board, score = next.score, move_count = next.move_count,
                undo_count = next.undo_count, version = next.version, resigned = next.resigned,
                chunk_board = next.chunk_board, chunk_score = next.chunk_score, chunk_moves = next.chunk_moves,
                updated_at = next.updated_at
            from unnest(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) as next (board, score, move_count, undo_count, version,
                resigned, chunk_board, chunk_score, chunk_moves, updated_at, watch_id)
            where game.watch_id = next.watch_id and game.watch_id = any(?)""";

    PostgresMoveStatements(DataSource database) {
        super(database);
    }

    @Override
    List<GameEntity> selectOn(Connection connection, Collection<WatchId> ids) throws SQLException {
        try (PreparedStatement select = connection.prepareStatement(SELECT)) {
            select.setObject(1, column(ids, WatchId::bits, UUID[]::new));
            return GameRows.of(select);
        }
    }

    @Override
    void updateOn(Connection connection, List<GameEntity> rows) throws SQLException {
        try (PreparedStatement update = connection.prepareStatement(UPDATE)) {
            UUID[] keys = column(rows, row -> row.watchId, UUID[]::new);
            int index = 0;
            update.setObject(++index, column(rows, row -> row.board, byte[][]::new));
            update.setObject(++index, column(rows, row -> row.score, Long[]::new));
            update.setObject(++index, column(rows, row -> row.moveCount, Integer[]::new));
            update.setObject(++index, column(rows, row -> row.undoCount, Long[]::new));
            update.setObject(++index, column(rows, row -> row.version, Long[]::new));
            update.setObject(++index, column(rows, row -> row.resigned, Boolean[]::new));
            update.setObject(++index, column(rows, row -> row.chunkBoard, byte[][]::new));
            update.setObject(++index, column(rows, row -> row.chunkScore, Long[]::new));
            update.setObject(++index, column(rows, row -> row.chunkMoves, byte[][]::new));
            update.setObject(++index, column(rows, row -> row.updatedAt, Long[]::new));
            update.setObject(++index, keys);
            update.setObject(++index, keys);
            update.executeUpdate();
        }
    }

    private static <R, T> T[] column(Collection<R> rows, Function<R, T> value, IntFunction<T[]> array) {
        return rows.stream().map(value).toArray(array);
    }
}
