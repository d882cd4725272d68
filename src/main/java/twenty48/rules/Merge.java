package twenty48.rules;

/** Which matching neighbours of a line merge in one move. */
public enum Merge {
    /** Every pair, counted from the edge. */
    CLASSIC,
    /** Only the pair nearest to the edge. */
    ONCE_PER_LINE
}
