package twenty48.store.sqlite;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import io.quarkus.arc.profile.UnlessBuildProfile;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.sqlite.SQLiteErrorCode;
import twenty48.identity.Bits;
import twenty48.identity.WatchId;
import twenty48.store.Dialect;
import twenty48.store.GameColumns;
import twenty48.store.RowUpdate;
import twenty48.store.StandingUpdate;

@Singleton
@UnlessBuildProfile("postgres")
final class SqliteDialect implements Dialect {
    /** The low byte of an extended result code is its kind. */
    private static final int KIND = 0xFF;

    /**
     * Waits for the write lock, and changes nothing. The driver's own {@code BEGIN IMMEDIATE} is of no use: when it
     * fails, the driver believes that a transaction is open, and the next statements commit one by one.
     */
    private final KeptStatement takeWriteLock = new KeptStatement("delete from discarded_game where false");

    /** Takes the keys as a JSON array, so that one statement serves any number of them. */
    private final KeptStatement select = new KeptStatement(
            "select " + GameColumns.ALL + " from json_each(?) cross join game on watch_id = unhex(value)");

    private final KeptStatement update = new KeptStatement(GameColumns.CHANGING_NAMES.stream()
            .collect(joining(
                    " = ?, ", "update game set ", " = ? where watch_id = ? and version = ? and created_at = ?")));

    /** Apart from the score's, as naming an indexed column rewrites its index entry even if the value stays. */
    private final KeptStatement updateProgress = new KeptStatement("""
            update standing set max_tile = ?6, move_count = ?7, playing = ?8
            where contest_id = ?1 and player_id = ?2 and round = ?3 and watch_id = ?4 and score = ?5""");

    private final KeptStatement updateScore = new KeptStatement("""
            update standing set watch_id = ?4, score = ?5, max_tile = ?6, move_count = ?7, playing = ?8, reached_at = ?9
            where contest_id = ?1 and player_id = ?2 and round = ?3 and score < ?5""");

    @Override
    public boolean hasOneWriter() {
        return true;
    }

    @Override
    public void begin(Connection connection) throws SQLException {
        takeWriteLock.run(connection, PreparedStatement::executeUpdate);
    }

    @Override
    public void select(Connection connection, Collection<WatchId> ids, RowReader reader) throws SQLException {
        select.run(connection, statement -> {
            statement.setString(1, ids.stream().map(WatchId::hex).collect(joining("\",\"", "[\"", "\"]")));
            try (ResultSet rows = statement.executeQuery()) {
                while (rows.next()) {
                    reader.read(rows);
                }
            }
            return ids;
        });
    }

    @Override
    public void lock(Connection connection, WatchId id) {
        // The transaction has the whole file.
    }

    @Override
    public Set<WatchId> update(Connection connection, List<RowUpdate> rows) throws SQLException {
        int[] counts = update.run(connection, statement -> {
            for (RowUpdate row : rows) {
                int index = 0;
                for (Object value : row.values()) {
                    statement.setObject(++index, value);
                }
                statement.setBytes(++index, row.game().bytes());
                statement.setLong(++index, row.versionRead());
                statement.setLong(++index, row.createdAt());
                statement.addBatch();
            }
            return statement.executeBatch();
        });
        return IntStream.range(0, counts.length)
                .filter(i -> counts[i] > 0)
                .mapToObj(i -> rows.get(i).game())
                .collect(toSet());
    }

    @Override
    public void updateStandings(Connection connection, List<StandingUpdate> rows) throws SQLException {
        for (StandingUpdate row : rows) {
            boolean scored = row.scoredAt() != 0;
            (scored ? updateScore : updateProgress).run(connection, statement -> {
                statement.setBytes(1, Bits.bytes(row.entry().contest().bits()));
                statement.setBytes(2, Bits.bytes(row.entry().playerId().bits()));
                statement.setInt(3, row.entry().round());
                statement.setBytes(4, row.game().bytes());
                statement.setLong(5, row.score());
                statement.setLong(6, row.maxTile());
                statement.setInt(7, row.moveCount());
                statement.setBoolean(8, row.playing());
                if (scored) {
                    statement.setLong(9, row.scoredAt());
                }
                return statement.executeUpdate();
            });
        }
    }

    @Override
    public boolean wasBlocked(SQLException failure) {
        return (failure.getErrorCode() & KIND) == SQLiteErrorCode.SQLITE_BUSY.code;
    }

    @Override
    public boolean wasRejected(SQLException failure) {
        return (failure.getErrorCode() & KIND) == SQLiteErrorCode.SQLITE_CONSTRAINT.code;
    }
}
