package twenty48.store;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import twenty48.game.WatchId;
import twenty48.rules.Merge;

/** Reads game rows from a plain JDBC query. */
final class GameRows {
    static final String COLUMNS = """
            watch_id, seed, board_columns, target, four_percent, start_tiles, merge_mode, given_start, created_at,
            player, leaderboard, board, score, move_count, undo_count, version, resigned, chunk_board, chunk_score,
            chunk_moves, updated_at""";

    private GameRows() {}

    /** Runs a query that selects {@link #COLUMNS}. */
    static List<GameEntity> of(PreparedStatement select) throws SQLException {
        List<GameEntity> rows = new ArrayList<>();
        try (ResultSet result = select.executeQuery()) {
            while (result.next()) {
                rows.add(read(result));
            }
        }
        return rows;
    }

    private static GameEntity read(ResultSet result) throws SQLException {
        GameEntity row = new GameEntity();
        int column = 0;
        // SQLite has no type for it, and holds its bytes.
        Object key = result.getObject(++column);
        row.watchId = key instanceof UUID uuid ? uuid : WatchId.of((byte[]) key).bits();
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
}
