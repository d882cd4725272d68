package twenty48.store.rankings;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.enterprise.context.ApplicationScoped;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import twenty48.game.Game;
import twenty48.identity.WatchId;
import twenty48.ranking.FinalScore;
import twenty48.ranking.Leaderboard;
import twenty48.ranking.LeaderboardCursor;
import twenty48.ranking.RankedScore;

/** The statements on leaderboard rows. Each condition starts with a bound on the score, which the index can seek. */
@ApplicationScoped
public class ResultRepository implements PanacheRepositoryBase<ResultEntity, UUID> {
    private static final String IN_TABLE = "leaderboard = :name and boardRows = :rows and boardColumns = :columns";
    private static final String BELOW =
            " and score <= :score and (score < :score or finishedAt > :at or (finishedAt = :at and watchId > :id))";
    private static final String ABOVE =
            " and score >= :score and (score > :score or finishedAt < :at or (finishedAt = :at and watchId < :id))";

    public void enter(Game ended) {
        persist(ResultEntity.of(ended));
    }

    List<ResultEntity> page(Leaderboard table, @Nullable Instant since, @Nullable LeaderboardCursor after, int limit) {
        Map<String, Object> values = values(table, after);
        String query = IN_TABLE + (after == null ? "" : BELOW);
        if (since != null) {
            query += " and finishedAt >= :since";
            values.put("since", since.plusNanos(999_999).toEpochMilli());
        }
        return find(query + " order by score desc, finishedAt, watchId", values)
                .range(0, limit - 1)
                .list();
    }

    Optional<RankedScore> rankOf(String leaderboard, WatchId game) {
        return findByIdOptional(game.bits())
                .filter(row -> row.leaderboard.equals(leaderboard))
                .map(row -> {
                    FinalScore result = row.toResult();
                    Leaderboard table = new Leaderboard(leaderboard, row.boardRows, row.boardColumns);
                    return new RankedScore(
                            1 + count(IN_TABLE + ABOVE, values(table, new RankedScore(0, result).cursor())), result);
                });
    }

    private static Map<String, Object> values(Leaderboard table, @Nullable LeaderboardCursor place) {
        Map<String, Object> values =
                new HashMap<>(Map.of("name", table.name(), "rows", table.rows(), "columns", table.columns()));
        if (place != null) {
            values.putAll(Map.of(
                    "score",
                    place.score(),
                    "at",
                    place.finishedAt().toEpochMilli(),
                    "id",
                    place.game().bits()));
        }
        return values;
    }
}
