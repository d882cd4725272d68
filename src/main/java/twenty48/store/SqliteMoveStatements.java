package twenty48.store;

import static java.util.stream.Collectors.joining;

import io.quarkus.arc.profile.UnlessBuildProfile;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import javax.sql.DataSource;
import twenty48.game.WatchId;

/** Needs no row locks, as SQLite lets only one transaction write at a time. */
@Singleton
@UnlessBuildProfile("postgres")
final class SqliteMoveStatements extends MoveStatements {
    /** Takes the keys as a JSON array, so that one statement serves any number of them. */
    private final KeptStatement select = new KeptStatement(
            "select " + GameRows.COLUMNS + " from json_each(?) cross join game on watch_id = unhex(value)");

    private final KeptStatement update = new KeptStatement("""
            update game set board = ?, score = ?, move_count = ?, undo_count = ?, version = ?, resigned = ?,
                chunk_board = ?, chunk_score = ?, chunk_moves = ?, updated_at = ?
            where watch_id = ?""");

    SqliteMoveStatements(DataSource database) {
        super(database);
    }

    @Override
    List<GameEntity> selectOn(Connection connection, Collection<WatchId> ids) throws SQLException {
        return select.run(connection, statement -> {
            statement.setString(1, ids.stream().map(WatchId::hex).collect(joining("\",\"", "[\"", "\"]")));
            return GameRows.of(statement);
        });
    }

    @Override
    void updateOn(Connection connection, List<GameEntity> rows) throws SQLException {
        update.run(connection, statement -> {
            for (GameEntity row : rows) {
                bind(statement, row);
                statement.addBatch();
            }
            return statement.executeBatch();
        });
    }

    private static void bind(PreparedStatement update, GameEntity row) throws SQLException {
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
        update.setBytes(++index, new WatchId(row.watchId).bytes());
    }
}
