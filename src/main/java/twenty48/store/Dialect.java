package twenty48.store;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import twenty48.identity.WatchId;

/**
 * What each database does in its own way. The statements that moves need are plain JDBC, as through
 * Hibernate they cost more than the rest of a move together. Every other statement is Panache's.
 */
public interface Dialect {
    @FunctionalInterface
    interface RowReader {
        void read(ResultSet row) throws SQLException;
    }

    /** Whether only one transaction can write at a time, and so locks every row by starting. */
    boolean hasOneWriter();

    /** The first statement of a transaction. */
    void begin(Connection connection) throws SQLException;

    /** Selects {@link GameColumns#ALL} of those of the games that exist. */
    void select(Connection connection, Collection<WatchId> ids, RowReader reader) throws SQLException;

    /** Keeps other writers from one game until the transaction ends. */
    void lock(Connection connection, WatchId id) throws SQLException;

    /** Returns the games that were written. Outside a transaction it commits by itself. */
    Set<WatchId> update(Connection connection, List<RowUpdate> rows) throws SQLException;

    /** Runs in the transaction that wrote the games. A standing that has been erased stays so. */
    void updateStandings(Connection connection, List<StandingUpdate> rows) throws SQLException;

    /** Whether a statement gave up waiting for another's lock, and so is certain to have changed nothing. */
    boolean wasBlocked(SQLException failure);

    /** Whether the database refused some row's values, and so is certain to have changed nothing. */
    boolean wasRejected(SQLException failure);
}
