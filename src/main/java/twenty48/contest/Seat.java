package twenty48.contest;

import org.jspecify.annotations.Nullable;
import twenty48.game.Game;

/**
 * How things stand for one key that asks to play in a round.
 *
 * @param attemptsUsed 0 if the key has no seat yet
 * @param latest its last game of the round, unless that has been erased
 * @param player the name that it plays under, unless that has been erased
 * @param playersInRound how many keys have a seat
 */
public record Seat(
        boolean barred,
        int attemptsUsed,
        @Nullable Game latest,
        @Nullable String player,
        int playersInRound) {}
