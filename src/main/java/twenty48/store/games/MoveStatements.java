package twenty48.store.games;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Set;
import twenty48.identity.WatchId;

/**
 * The statements that moves need, which each database has in plain JDBC: through Hibernate they cost more than the rest
 * of a move together.
 */
public interface MoveStatements {
    @FunctionalInterface
    interface RowReader {
        void read(ResultSet row) throws SQLException;
    }

    /** Selects {@link GameColumns#ALL} of those of the games that exist. */
    void select(Connection connection, List<WatchId> ids, RowReader reader) throws SQLException;

    /** Returns the games that were written. Outside a transaction it commits by itself. */
    Set<WatchId> update(Connection connection, List<RowUpdate> rows) throws SQLException;

    /** Runs in the transaction that wrote the games. A standing that has been erased stays so. */
    void updateStandings(Connection connection, List<StandingUpdate> rows) throws SQLException;
}
