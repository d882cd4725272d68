package twenty48.store;

import jakarta.inject.Singleton;
import jakarta.persistence.PersistenceException;
import java.nio.ByteBuffer;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.UUID;
import javax.sql.DataSource;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import twenty48.game.WatchId;
import twenty48.rules.Merge;

/**
 * The two statements that every move needs, in plain JDBC within the writer's transaction. Through Hibernate they cost
 * more than the rest of a move together; see docs/performance.md. Every other statement is Panache's.
 */
@Singleton
final class MoveStatements {
    private static final String SELECT = """
            select watch_id, seed, board_columns, target, four_percent, start_tiles, merge_mode, given_start,
                created_at, player, leaderboard, board, score, move_count, undo_count, version, resigned,
                chunk_board, chunk_score, chunk_moves, updated_at
            from game where watch_id""";

    private static final String UPDATE = """
            update game set board = ?, score = ?, move_count = ?, undo_count = ?, version = ?, resigned = ?,
                chunk_board = ?, chunk_score = ?, chunk_moves = ?, updated_at = ?
            where watch_id = ?""";

    private final DataSource database;
    private final boolean postgres;

    MoveStatements(DataSource database, @ConfigProperty(name = "quarkus.datasource.db-kind") String kind) {
        this.database = database;
        this.postgres = kind.equals("postgresql");
    }

    /** Locks in key order, so that no two transactions wait for each other. On SQLite a transaction is the lock. */
    List<GameEntity> lock(Collection<WatchId> ids) {
        if (ids.isEmpty()) {
            return List.of();
        }
        String condition =
                postgres ? " = any(?) order by watch_id for update" : " in (?" + ",?".repeat(ids.size() - 1) + ")";
        try (Connection connection = database.getConnection();
                PreparedStatement select = connection.prepareStatement(SELECT + condition)) {
            bindKeys(select, ids);
            List<GameEntity> rows = new ArrayList<>(ids.size());
            try (ResultSet result = select.executeQuery()) {
                while (result.next()) {
                    rows.add(read(result));
                }
            }
            return rows;
        } catch (SQLException e) {
            throw new PersistenceException(e);
        }
    }

    void update(List<GameEntity> rows) {
        if (rows.isEmpty()) {
            return;
        }
        try (Connection connection = database.getConnection();
                PreparedStatement update = connection.prepareStatement(UPDATE)) {
            for (GameEntity row : rows) {
                bind(update, row);
                update.addBatch();
            }
            update.executeBatch();
        } catch (SQLException e) {
            throw new PersistenceException(e);
        }
    }

    private void bindKeys(PreparedStatement select, Collection<WatchId> ids) throws SQLException {
        if (postgres) {
            select.setObject(1, ids.stream().map(WatchId::bits).toArray(UUID[]::new));
            return;
        }
        int index = 1;
        for (WatchId id : ids) {
            select.setBytes(index++, bytesOf(id.bits()));
        }
    }

    private GameEntity read(ResultSet result) throws SQLException {
        GameEntity row = new GameEntity();
        int column = 0;
        row.watchId = postgres
                ? result.getObject(++column, UUID.class)
                : WatchId.of(result.getBytes(++column)).bits();
        row.seed = result.getString(++column);
        row.boardColumns = result.getInt(++column);
        row.target = result.getLong(++column);
        row.fourPercent = result.getInt(++column);
        row.startTiles = result.getInt(++column);
        row.mergeMode = Merge.valueOf(result.getString(++column));
        row.givenStart = result.getBoolean(++column);
        row.createdAt = result.getLong(++column);
        row.player = result.getString(++column);
        row.leaderboard = result.getString(++column);
        row.board = result.getBytes(++column);
        row.score = result.getLong(++column);
        row.moveCount = result.getInt(++column);
        row.undoCount = result.getLong(++column);
        row.version = result.getLong(++column);
        row.resigned = result.getBoolean(++column);
        row.chunkBoard = result.getBytes(++column);
        row.chunkScore = result.getLong(++column);
        row.chunkMoves = result.getBytes(++column);
        row.updatedAt = result.getLong(++column);
        return row;
    }

    private void bind(PreparedStatement update, GameEntity row) throws SQLException {
        int index = 0;
        update.setBytes(++index, row.board);
        update.setLong(++index, row.score);
        update.setInt(++index, row.moveCount);
        update.setLong(++index, row.undoCount);
        update.setLong(++index, row.version);
        update.setBoolean(++index, row.resigned);
        update.setBytes(++index, row.chunkBoard);
        update.setLong(++index, row.chunkScore);
        update.setBytes(++index, row.chunkMoves);
        update.setLong(++index, row.updatedAt);
        update.setObject(++index, postgres ? row.watchId : bytesOf(row.watchId));
    }

    /** As Hibernate stores a UUID in SQLite, which has no such type. */
    private static byte[] bytesOf(UUID key) {
        return ByteBuffer.allocate(16)
                .putLong(key.getMostSignificantBits())
                .putLong(key.getLeastSignificantBits())
                .array();
    }
}
