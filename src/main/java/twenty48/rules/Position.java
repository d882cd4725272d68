package twenty48.rules;

/** A board with the score that goes with it. */
public record Position(Board board, long score) {
    public static final long MAX_GIVEN_SCORE = 1L << 48;
}
