package twenty48.store.postgres;

import static java.util.stream.Collectors.joining;

import io.quarkus.arc.profile.IfBuildProfile;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.postgresql.jdbc.PgConnection;
import twenty48.identity.WatchId;
import twenty48.store.Dialect;
import twenty48.store.GameColumns;
import twenty48.store.RowUpdate;
import twenty48.store.StandingUpdate;

/** Passes a group's values as arrays, so that PostgreSQL runs each statement once however many games there are. */
@Singleton
@IfBuildProfile("postgres")
final class PostgresDialect implements Dialect {
    /** A lock that is held for longer is not another group's, so waiting for it would hold up the innocent. */
    private static final String SHORT_WAITS = "set local lock_timeout = '50ms'";

    /** A replica that freezes in a transaction loses its locks before the others give up on them. */
    private static final String BEGIN = SHORT_WAITS + "; set local idle_in_transaction_session_timeout = '2s'";

    private static final String SELECT = "select " + GameColumns.ALL + " from game where watch_id = any(?)";

    /** Names the keys twice, so that the planner takes the index and Citus visits only their shards. */
    private static final String UPDATE = """
            update game set %s
            from unnest(%s?, ?, ?) as next (%s, watch_id, version_read, created_at)
            where game.watch_id = next.watch_id and game.version = next.version_read
                and game.created_at = next.created_at and game.watch_id = any(?)
            returning game.watch_id""".formatted(
                    GameColumns.CHANGING_NAMES.stream()
                            .map(name -> name + " = next." + name)
                            .collect(joining(", ")),
                    "?, ".repeat(GameColumns.CHANGING_NAMES.size()),
                    String.join(", ", GameColumns.CHANGING_NAMES));

    /** Sent as one message, so it is one round trip, and no lock depends on this process running on. */
    private static final String UPDATE_AND_COMMIT = "begin; " + SHORT_WAITS + "; " + UPDATE + "; commit";

    private static final String UPDATE_STANDINGS = """
            update standing set watch_id = next.watch_id, score = next.score, max_tile = next.max_tile,
                move_count = next.move_count, playing = next.playing,
                reached_at = case when standing.score < next.score then next.scored_at else standing.reached_at end
            from unnest(?, ?, ?, ?, ?, ?, ?, ?, ?)
                as next (contest_id, player_id, round, watch_id, score, max_tile, move_count, playing, scored_at)
            where standing.contest_id = next.contest_id and standing.player_id = next.player_id
                and standing.round = next.round and (standing.watch_id = next.watch_id or standing.score < next.score)
                and standing.contest_id = any(?) and standing.player_id = any(?)""";

    /** A lock timeout, a deadlock and a serialization failure. */
    private static final Set<String> BLOCKED = Set.of("55P03", "40P01", "40001");

    @Override
    public boolean hasOneWriter() {
        return false;
    }

    @Override
    public void begin(Connection connection) throws SQLException {
        execute(connection, BEGIN);
    }

    @Override
    public void select(Connection connection, Collection<WatchId> ids, RowReader reader) throws SQLException {
        try (PreparedStatement select = connection.prepareStatement(SELECT)) {
            select.setObject(1, ids.stream().map(WatchId::bits).toArray(UUID[]::new));
            try (ResultSet rows = select.executeQuery()) {
                while (rows.next()) {
                    reader.read(rows);
                }
            }
        }
    }

    @Override
    public void lock(Connection connection, WatchId id) throws SQLException {
        try (PreparedStatement lock = connection.prepareStatement("select from game where watch_id = ? for update")) {
            lock.setObject(1, id.bits());
            lock.execute();
        }
    }

    @Override
    public Set<WatchId> update(Connection connection, List<RowUpdate> rows) throws SQLException {
        boolean alone = connection.getAutoCommit();
        try (PreparedStatement update = connection.prepareStatement(alone ? UPDATE_AND_COMMIT : UPDATE)) {
            bind(update, rows);
            boolean hasRows = update.execute();
            while (!hasRows) {
                hasRows = update.getMoreResults();
            }
            Set<WatchId> written = new HashSet<>();
            try (ResultSet keys = update.getResultSet()) {
                while (keys.next()) {
                    written.add(new WatchId((UUID) keys.getObject(1)));
                }
            }
            return written;
        } catch (SQLException e) {
            if (alone && !connection.unwrap(PgConnection.class).isClosed()) {
                execute(connection, "rollback");
            }
            throw e;
        }
    }

    @Override
    public void updateStandings(Connection connection, List<StandingUpdate> rows) throws SQLException {
        UUID[] contests = rows.stream().map(row -> row.entry().contest().bits()).toArray(UUID[]::new);
        UUID[] players = rows.stream().map(row -> row.entry().playerId().bits()).toArray(UUID[]::new);
        List<Object> arrays = List.of(
                contests,
                players,
                rows.stream().mapToInt(row -> row.entry().round()).toArray(),
                rows.stream().map(row -> row.game().bits()).toArray(UUID[]::new),
                rows.stream().mapToLong(StandingUpdate::score).toArray(),
                rows.stream().mapToLong(StandingUpdate::maxTile).toArray(),
                rows.stream().mapToInt(StandingUpdate::moveCount).toArray(),
                rows.stream().map(StandingUpdate::playing).toArray(Boolean[]::new),
                rows.stream().mapToLong(StandingUpdate::scoredAt).toArray(),
                Stream.of(contests).distinct().toArray(UUID[]::new),
                players);
        try (PreparedStatement update = connection.prepareStatement(UPDATE_STANDINGS)) {
            for (int i = 0; i < arrays.size(); i++) {
                update.setObject(i + 1, arrays.get(i));
            }
            update.executeUpdate();
        }
    }

    @Override
    public boolean wasBlocked(SQLException failure) {
        return BLOCKED.contains(String.valueOf(failure.getSQLState()));
    }

    /** The classes of bad data and of broken constraints. */
    @Override
    public boolean wasRejected(SQLException failure) {
        return String.valueOf(failure.getSQLState()).matches("2[23].*");
    }

    private static void bind(PreparedStatement update, List<RowUpdate> rows) throws SQLException {
        int index = 0;
        for (Class<?> type : GameColumns.CHANGING_TYPES) {
            Object[] column = arrayOf(type, rows.size());
            for (int row = 0; row < column.length; row++) {
                column[row] = rows.get(row).values().get(index);
            }
            update.setObject(++index, column);
        }
        UUID[] keys = rows.stream().map(row -> row.game().bits()).toArray(UUID[]::new);
        update.setObject(++index, keys);
        update.setObject(
                ++index, rows.stream().mapToLong(RowUpdate::versionRead).toArray());
        update.setObject(++index, rows.stream().mapToLong(RowUpdate::createdAt).toArray());
        update.setObject(++index, keys);
    }

    /** The driver takes an array's SQL type from its class. */
    private static Object[] arrayOf(Class<?> type, int length) {
        return switch (type.getSimpleName()) {
            case "long" -> new Long[length];
            case "int" -> new Integer[length];
            case "boolean" -> new Boolean[length];
            case "byte[]" -> new byte[length][];
            case "String" -> new String[length];
            default -> throw new IllegalStateException("No column that play changes can be a " + type);
        };
    }

    private static void execute(Connection connection, String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }
}
