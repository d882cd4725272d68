package twenty48.store.rankings;

import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.context.control.ActivateRequestContext;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import twenty48.identity.WatchId;
import twenty48.ranking.FinalScore;
import twenty48.ranking.Leaderboard;
import twenty48.ranking.LeaderboardCursor;
import twenty48.ranking.RankedScore;
import twenty48.store.health.DatabaseHealth;

/** Reads leaderboards. Results are entered by the transaction that ends their game. */
@ApplicationScoped
@ActivateRequestContext
public class LeaderboardReader {
    private final ResultRepository resultRows;

    private final DatabaseHealth health;

    LeaderboardReader(ResultRepository resultRows, DatabaseHealth health) {
        this.health = health;
        this.resultRows = resultRows;
    }

    public List<FinalScore> page(
            Leaderboard table, @Nullable Instant since, @Nullable LeaderboardCursor after, int limit) {
        return health.readInBulk(() -> resultRows.page(table, since, after, limit).stream()
                .map(ResultEntity::toResult)
                .toList());
    }

    public Optional<RankedScore> rankOf(String leaderboard, WatchId game) {
        return health.readInBulk(() -> resultRows.rankOf(leaderboard, game));
    }

    public boolean lists(String leaderboard, WatchId game) {
        return health.read(() -> resultRows.count("watchId = ?1 and leaderboard = ?2", game.bits(), leaderboard) > 0);
    }
}
