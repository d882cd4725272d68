package twenty48.contest;

/** Whether a round takes games. */
public enum RoundStatus {
    UPCOMING,
    OPEN,
    CLOSED
}
