package twenty48.store;

import static java.util.stream.Collectors.toMap;

import jakarta.inject.Singleton;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionStage;
import java.util.function.BooleanSupplier;
import twenty48.game.Game;
import twenty48.identity.WatchId;
import twenty48.outcome.FoundOrCreated;

/** Stores new games. */
@Singleton
public final class NewGameWriter {
    private final GameWriter writer;
    private final Tables tables;
    private final Serials serials;
    private final Clock clock;

    NewGameWriter(GameWriter writer, Tables tables, Serials serials, Clock clock) {
        this.writer = writer;
        this.tables = tables;
        this.serials = serials;
        this.clock = clock;
    }

    /** Stores all of the games or none. One that exists already is left alone, and returned as it is now. */
    public CompletionStage<List<FoundOrCreated<Game>>> create(List<GameToStore> games, BooleanSupplier abandoned) {
        int rows = games.stream()
                .mapToInt(each -> 1 + each.game().history().filled().size())
                .sum();
        return writer.transact(rows, abandoned, tally -> {
            Map<WatchId, Game> earlier = findEarlier(games.stream()
                    .filter(GameToStore::repeatable)
                    .map(each -> each.game().watchId())
                    .toList());
            insert(
                    games.stream()
                            .filter(each -> !earlier.containsKey(each.game().watchId()))
                            .toList(),
                    tally);
            return games.stream()
                    .map(GameToStore::game)
                    .map(game -> new FoundOrCreated<>(
                            earlier.getOrDefault(game.watchId(), game), !earlier.containsKey(game.watchId())))
                    .toList();
        });
    }

    /** Each table's inserts are one JDBC batch. */
    void insert(List<GameToStore> games, Tally tally) {
        DependentRows dependents = new DependentRows(tables);
        for (GameToStore each : games) {
            tables.games().persist(GameEntity.of(each.game()));
            dependents.add(each.game(), false);
        }
        for (GameToStore each : games) {
            if (each.ownership() != null) {
                tables.owned()
                        .persist(OwnedGameEntity.of(
                                each.game(),
                                each.ownership(),
                                serials.next(each.game().createdAt())));
            }
        }
        dependents.save();
        tally.created += games.size();
    }

    /** Also frees the IDs of games that have been deleted but for their long histories. */
    private Map<WatchId, Game> findEarlier(List<WatchId> ids) {
        if (ids.isEmpty()) {
            return Map.of();
        }
        tables.freshSession();
        tables.games().deleteDiscarded(ids);
        return tables.games().listByIds(ids).stream()
                .collect(toMap(row -> new WatchId(row.watchId), row -> row.toGame(clock.instant())));
    }
}
