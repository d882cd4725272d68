package twenty48.game;

/** Why a game takes no more moves. Where several hold, the first here counts. */
public enum EndReason {
    TARGET,
    NO_MOVES,
    MAX_MOVES,
    RESIGNED,
    TIME_UP,
    ROUND_CLOSED
}
