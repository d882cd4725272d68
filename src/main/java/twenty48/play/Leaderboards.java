package twenty48.play;

import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import twenty48.game.FinalScore;
import twenty48.game.GameId;
import twenty48.game.Leaderboard;
import twenty48.game.LeaderboardCursor;
import twenty48.game.RankedScore;
import twenty48.play.admission.Cost;
import twenty48.play.admission.Ticket;
import twenty48.store.LeaderboardReader;

/** Ranks the results of ranked games. */
@Singleton
public final class Leaderboards {
    public static final int MAX_PAGE = 100;

    /** Some scores in a row, and where the next page begins if there is one. */
    public record Page(List<RankedScore> scores, @Nullable LeaderboardCursor next) {}

    private final LeaderboardReader reader;
    private final GamePlay games;

    Leaderboards(LeaderboardReader reader, GamePlay games) {
        this.reader = reader;
        this.games = games;
    }

    public Page page(Leaderboard table, @Nullable Instant since, @Nullable LeaderboardCursor after, int limit) {
        List<FinalScore> results = reader.page(table, since, after, limit + 1);
        long firstRank = after == null ? 1 : after.rank() + 1;
        List<RankedScore> scores = IntStream.range(0, Math.min(limit, results.size()))
                .mapToObj(i -> new RankedScore(firstRank + i, results.get(i)))
                .toList();
        return new Page(scores, results.size() > limit ? scores.get(limit - 1).cursor() : null);
    }

    /** A game's all-time rank, or empty if the game exists but is not on this leaderboard. */
    public Optional<RankedScore> rankOf(Ticket ticket, String leaderboard, GameId id) {
        Optional<RankedScore> entry = reader.rankOf(leaderboard, games.get(id).watchId());
        entry.ifPresent(found -> ticket.charge(Cost.ofRank(found.rank())));
        return entry;
    }
}
