package twenty48.store;

import static java.util.Objects.requireNonNull;

import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.persistence.PersistenceException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Clock;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import javax.sql.DataSource;
import twenty48.identity.WatchId;

/** One attempt at some jobs: read their games, apply the commands, and write those that nobody has changed since. */
final class Group {
    final Tally tally = new Tally();

    /** The jobs whose games another writer changed first. They have changed nothing. */
    final Set<Job> lost = new LinkedHashSet<>();

    private final List<Job> jobs;
    private final DataSource database;
    private final Dialect dialect;
    private final Tables tables;
    private final Clock clock;
    private final Map<Job, StoredGame> games = new LinkedHashMap<>();
    private boolean commitSent;

    Group(List<Job> jobs, DataSource database, Dialect dialect, Tables tables, Clock clock) {
        this.clock = clock;
        this.jobs = jobs;
        this.database = database;
        this.dialect = dialect;
        this.tables = tables;
    }

    /** Whether a failure came from a transaction's commit, after which nothing may run again. */
    boolean commitSent() {
        return commitSent;
    }

    void run() throws SQLException {
        Job first = jobs.get(0);
        if (dialect.hasOneWriter() || first.needsLock()) {
            inTransaction(connection -> {
                dialect.lock(connection, first.game);
                apply(read(connection), true);
                write(connection);
            });
        } else {
            Map<UUID, GameEntity> rows;
            try (Connection connection = database.getConnection()) {
                rows = read(connection);
            }
            apply(rows, false);
            if (needsTransaction()) {
                inTransaction(this::write);
            } else if (games.values().stream().anyMatch(StoredGame::needsWriting)) {
                try (Connection connection = database.getConnection()) {
                    update(connection);
                }
            }
        }
        games.values().forEach(game -> tally.add(game.tally));
    }

    private Map<UUID, GameEntity> read(Connection connection) throws SQLException {
        Map<UUID, GameEntity> rows = new HashMap<>();
        List<WatchId> ids = jobs.stream()
                .filter(job -> !job.commands.stream().allMatch(command -> command.isTask))
                .map(job -> job.game)
                .toList();
        if (!ids.isEmpty()) {
            dialect.select(connection, ids, result -> {
                GameEntity row = GameColumns.read(result);
                rows.put(row.watchId, row);
            });
        }
        return rows;
    }

    private void apply(Map<UUID, GameEntity> rows, boolean locked) {
        for (Job job : jobs) {
            StoredGame game = new StoredGame(tables, clock, rows.get(job.game.bits()));
            games.put(job, game);
            for (Command<?> command : job.commands) {
                try {
                    if (!command.isTask) {
                        command.apply(game);
                    }
                } catch (PersistenceException e) {
                    throw e;
                } catch (RuntimeException e) {
                    if (e instanceof StoredGame.MissingChunk && !locked) {
                        lose(job);
                        break;
                    }
                    command.refuse(Damage.report(job.game, e));
                }
            }
        }
    }

    private boolean needsTransaction() {
        return needsSession() || games.values().stream().anyMatch(StoredGame::changesStanding);
    }

    /** Whether any statement is Hibernate's. */
    private boolean needsSession() {
        return jobs.stream().anyMatch(Job::hasTasks) || games.values().stream().anyMatch(StoredGame::hasDependents);
    }

    private void write(Connection connection) throws SQLException {
        update(connection);
        List<StandingUpdate> standings = games.values().stream()
                .filter(StoredGame::changesStanding)
                .map(StoredGame::standing)
                .toList();
        if (!standings.isEmpty()) {
            dialect.updateStandings(connection, standings);
        }
        if (needsSession()) {
            DependentRows dependents = new DependentRows(tables);
            games.values().stream().filter(StoredGame::hasDependents).forEach(game -> game.addDependents(dependents));
            dependents.save();
            games.forEach((job, game) ->
                    job.commands.stream().filter(command -> command.isTask).forEach(task -> task.apply(game)));
            tables.games().flush();
        }
    }

    private void update(Connection connection) throws SQLException {
        List<RowUpdate> updates = games.values().stream()
                .filter(StoredGame::needsWriting)
                .map(StoredGame::update)
                .toList();
        Set<WatchId> written = updates.isEmpty() ? Set.of() : dialect.update(connection, updates);
        if (written.size() < updates.size()) {
            List.copyOf(games.keySet()).stream()
                    .filter(job -> requireNonNull(games.get(job)).needsWriting() && !written.contains(job.game))
                    .forEach(this::lose);
        }
    }

    private void lose(Job job) {
        games.remove(job);
        lost.add(job);
    }

    @FunctionalInterface
    private interface Statements {
        void run(Connection connection) throws SQLException;
    }

    private void inTransaction(Statements statements) {
        QuarkusTransaction.requiringNew().run(() -> {
            try (Connection connection = database.getConnection()) {
                dialect.begin(connection);
                statements.run(connection);
            } catch (SQLException e) {
                throw new PersistenceException(e);
            }
            commitSent = true;
        });
    }
}
