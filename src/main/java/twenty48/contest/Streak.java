package twenty48.contest;

import java.util.stream.IntStream;

/** Rounds in a row in which a player made a move: the run that can still go on, and the longest. */
public record Streak(int current, int best) {
    /** A run that ended with the round before the latest still counts, as the player has yet to miss one. */
    public static Streak of(IntStream roundsPlayed, int latestRound) {
        int run = 0;
        int best = 0;
        int last = 0;
        for (int round : roundsPlayed.sorted().distinct().toArray()) {
            run = round == last + 1 ? run + 1 : 1;
            best = Math.max(best, run);
            last = round;
        }
        return new Streak(last >= latestRound - 1 ? run : 0, best);
    }
}
