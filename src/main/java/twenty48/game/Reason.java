package twenty48.game;

/** Every reason why a request can fail. Its public code is the constant's name in lower case, with hyphens. */
public enum Reason {
    MALFORMED_JSON(400, "The body is not JSON", "The body is not valid UTF-8. Save or send it as UTF-8."),
    INVALID_REQUEST(400, "The request is not valid", "request has a path or header that cannot be read."),
    UNKNOWN_DIRECTION(
            400, "Unknown direction", "Use up, down, left or right, their first letters, or ArrowUp and so on."),
    READ_ONLY(
            403,
            "A watch ID cannot change a game",
            "A watch ID can only read. Use the game's id, which starts with g_."),
    UNDO_NOT_ALLOWED(
            403, "A ranked game has no undo", "A ranked game has no undo. Start a game without ranked to use it."),
    ORIGIN_NOT_ALLOWED(
            403,
            "Pages of this origin may not call",
            "This server does not allow the request's Origin. Its operator can add it to QUARKUS_HTTP_CORS_ORIGINS."),
    GAME_NOT_FOUND(
            404,
            "No such game",
            "No game has this ID. Use the id or watchId of a game from POST /v1/games that has not been deleted."),
    NOT_FOUND(404, "Not found", "No route has this path. The routes are listed at /q/swagger-ui."),
    METHOD_NOT_ALLOWED(405, "Method not allowed", "This path takes another method. The Allow header lists them."),
    NOT_ACCEPTABLE(
            406,
            "No acceptable media type",
            "The Accept header rules out this route's media type. Leave the header out."),
    VERSION_CONFLICT(
            409, "The game is at another version", "The game is not at expectedVersion. Go on from the state in game."),
    GAME_FINISHED(409, "The game has ended", "The game is over. Start another with POST /v1/games."),
    NOTHING_TO_UNDO(409, "There are not that many moves to undo", "steps may not be more than the game's moveCount."),
    SEED_STILL_SECRET(
            409,
            "The seed is secret until the game ends",
            "A ranked game's replay holds its seed. Ask again when the game is over or resigned."),
    MOVE_LIMIT_REACHED(
            409,
            "The game has reached the move limit",
            "A game holds at most " + Game.MAX_MOVES + " moves. To go on, start a game from its grid and score."),
    BODY_TOO_LARGE(413, "The body is too large", "A body may have at most 4 MiB. Split the request."),
    ILLEGAL_MOVE(
            422,
            "An imported move is not legal",
            "One of the moves changes nothing, or comes after the end. Check the seed and rules."),
    RATE_LIMITED(
            429,
            "Too many requests",
            "This address sends more requests a second than the server allows. Nothing happened; slow down."),
    INTERNAL_ERROR(
            500,
            "Internal error",
            "The server has logged a fault. A write may or may not have happened: read the game before you retry."),
    OVERLOADED(
            503, "The server is overloaded", "The server has no room for more. Nothing happened; try again shortly."),
    STORAGE_UNAVAILABLE(
            503,
            "Storage is unavailable",
            "The database did not answer. A write may or may not have happened: read the game before you retry.");

    private final int status;
    private final String title;
    private final String advice;

    Reason(int status, String title, String advice) {
        this.status = status;
        this.title = title;
        this.advice = advice;
    }

    public int status() {
        return status;
    }

    public String title() {
        return title;
    }

    /** What a client is told when nothing more particular is known. */
    public String advice() {
        return advice;
    }

    /** Whether the same request may succeed later. */
    public boolean isTemporary() {
        return status == 429 || status == 503;
    }
}
