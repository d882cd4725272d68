package twenty48.contest;

/** Whether each game of a contest has a seed of its own, or all of a round's have one. */
public enum Seeds {
    SEPARATE,
    SHARED
}
