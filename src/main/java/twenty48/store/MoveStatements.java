package twenty48.store;

import jakarta.persistence.PersistenceException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collection;
import java.util.List;
import javax.sql.DataSource;
import twenty48.game.WatchId;

/**
 * The two statements that every move needs, in plain JDBC within the writer's transaction. Through Hibernate they cost
 * more than the rest of a move together; see docs/performance.md. Every other statement is Panache's.
 */
abstract sealed class MoveStatements permits SqliteMoveStatements, PostgresMoveStatements {
    private final DataSource database;

    MoveStatements(DataSource database) {
        this.database = database;
    }

    /** Loads those of the games that exist, which no other transaction can then change until this one ends. */
    final List<GameEntity> lock(Collection<WatchId> ids) {
        if (ids.isEmpty()) {
            return List.of();
        }
        try (Connection connection = database.getConnection()) {
            return selectOn(connection, ids);
        } catch (SQLException e) {
            throw new PersistenceException(e);
        }
    }

    /** Writes the columns of locked rows that play changes. */
    final void update(List<GameEntity> rows) {
        if (rows.isEmpty()) {
            return;
        }
        try (Connection connection = database.getConnection()) {
            updateOn(connection, rows);
        } catch (SQLException e) {
            throw new PersistenceException(e);
        }
    }

    abstract List<GameEntity> selectOn(Connection connection, Collection<WatchId> ids) throws SQLException;

    abstract void updateOn(Connection connection, List<GameEntity> rows) throws SQLException;
}
