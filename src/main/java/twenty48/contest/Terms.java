package twenty48.contest;

import org.jspecify.annotations.Nullable;
import twenty48.game.RankBy;
import twenty48.rules.Board;
import twenty48.rules.Rules;

/**
 * What a contest's owner chose. The limits are checked where input is read.
 *
 * @param start the board that each game begins with, or null for the seed's start tiles
 * @param attempts games for each player in a round, or null for any number
 * @param maxPlayers players in a round, or null for any number
 */
public record Terms(
        String title,
        Rules rules,
        @Nullable Board start,
        RankBy rankBy,
        Seeds seeds,
        Schedule schedule,
        @Nullable Integer attempts,
        @Nullable Integer maxPlayers) {
    public static final int MAX_TITLE_LENGTH = 80;
    public static final int MAX_ATTEMPTS = 1_000;
    public static final int MAX_PLAYERS = 10_000;
}
