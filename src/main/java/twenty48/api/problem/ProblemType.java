package twenty48.api.problem;

import twenty48.game.Refusal;

/** The error codes of the API. A code is its constant's name in lower case, with hyphens. */
public enum ProblemType {
    MALFORMED_JSON(400, "The body is not JSON"),
    INVALID_REQUEST(400, "The request is not valid"),
    UNKNOWN_DIRECTION(400, "Unknown direction"),
    READ_ONLY(403, "A watch ID cannot change a game"),
    UNDO_NOT_ALLOWED(403, "A ranked game has no undo"),
    GAME_NOT_FOUND(404, "No such game"),
    NOT_FOUND(404, "Not found"),
    METHOD_NOT_ALLOWED(405, "Method not allowed"),
    NOT_ACCEPTABLE(406, "No acceptable media type"),
    VERSION_CONFLICT(409, "The game is at another version"),
    GAME_FINISHED(409, "The game has ended"),
    NOTHING_TO_UNDO(409, "There are not that many moves to undo"),
    SEED_STILL_SECRET(409, "The seed is secret until the game ends"),
    MOVE_LIMIT_REACHED(409, "The game has reached the move limit"),
    BODY_TOO_LARGE(413, "The body is too large"),
    ILLEGAL_MOVE(422, "An imported move is not legal"),
    RATE_LIMITED(429, "Too many requests"),
    INTERNAL_ERROR(500, "Internal error"),
    OVERLOADED(503, "The server is overloaded"),
    STORAGE_UNAVAILABLE(503, "Storage is unavailable");

    private final int status;
    private final String title;

    ProblemType(int status, String title) {
        this.status = status;
        this.title = title;
    }

    public static ProblemType of(Refusal.Reason reason) {
        return switch (reason) {
            case GAME_NOT_FOUND -> GAME_NOT_FOUND;
            case READ_ONLY -> READ_ONLY;
            case VERSION_CONFLICT -> VERSION_CONFLICT;
            case GAME_FINISHED -> GAME_FINISHED;
            case NOTHING_TO_UNDO -> NOTHING_TO_UNDO;
            case UNDO_NOT_ALLOWED -> UNDO_NOT_ALLOWED;
            case SEED_STILL_SECRET -> SEED_STILL_SECRET;
            case MOVE_LIMIT_REACHED -> MOVE_LIMIT_REACHED;
            case OVERLOADED -> OVERLOADED;
        };
    }

    public int status() {
        return status;
    }

    public String title() {
        return title;
    }

    public String code() {
        return Words.of(this);
    }

    /** Whether the same request may succeed later, and so is answered with {@code Retry-After}. */
    public static boolean isTemporary(int status) {
        return status == 429 || status == 503;
    }
}
