package twenty48.ranking;

/** A result with its rank, counted from 1. */
public record RankedScore(long rank, FinalScore result) {
    public LeaderboardCursor cursor() {
        return new LeaderboardCursor(rank, result.score(), result.finishedAt(), result.game());
    }
}
