package twenty48.game;

/** Why a game takes no more moves. Where several hold, the first here counts. */
public enum EndReason {
    NO_MOVES,
    MAX_MOVES,
    RESIGNED,
    ROUND_CLOSED
}
