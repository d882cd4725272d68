package twenty48.game;

/** Every reason why a request can fail. Its public code is the constant's name in lower case, with hyphens. */
public enum Reason {
    MALFORMED_JSON(400, "The body is not JSON", "The body is not valid UTF-8. Save or send it as UTF-8."),
    INVALID_REQUEST(400, "The request is not valid", "request has a path or header that cannot be read."),
    UNKNOWN_DIRECTION(
            400, "Unknown direction", "Use up, down, left or right, their first letters, or ArrowUp and so on."),
    KEY_REQUIRED(
            401,
            "A key is required",
            "Make up a secret of 32 to 256 visible ASCII characters, such as a UUID, and send it in the header Twenty48-Key."),
    READ_ONLY(
            403,
            "A watch ID cannot change a game",
            "A watch ID can only read. Use the game's id, which starts with g_."),
    UNDO_NOT_ALLOWED(
            403, "This game has no undo", "A ranked game or a contest's has no undo. Start a casual game to use it."),
    NOT_OWNER(403, "This key may not do that", "Only the key that made the contest, or the operator's, may do this."),
    WRONG_CODE(403, "The contest needs its code", "This contest takes only players who give its code. Ask its owner."),
    PLAYER_BARRED(403, "The player is barred", "The contest's owner has barred this key from it, for good."),
    ORIGIN_NOT_ALLOWED(
            403,
            "Pages of this origin may not call",
            "This server does not allow the request's Origin. Its operator can add it to QUARKUS_HTTP_CORS_ORIGINS."),
    GAME_NOT_FOUND(
            404,
            "No such game",
            "No game has this ID. Use the id or watchId of a game from POST /v1/games that has not been deleted."),
    CONTEST_NOT_FOUND(
            404,
            "No such contest",
            "No contest has this ID. Use daily, or the id of a contest from POST /v1/contests that has not been deleted."),
    NOT_FOUND(404, "Not found", "No route has this path. The routes are listed at /q/swagger-ui."),
    METHOD_NOT_ALLOWED(405, "Method not allowed", "This path takes another method. The Allow header lists them."),
    NOT_ACCEPTABLE(
            406,
            "No acceptable media type",
            "The Accept header rules out this route's media type. Leave the header out."),
    ALREADY_APPLIED(
            409,
            "The write has been made already",
            "A write with this requestId has changed the game already, so this one did nothing. Go on from the state in game."),
    VERSION_CONFLICT(
            409, "The game is at another version", "The game is not at expectedVersion. Go on from the state in game."),
    GAME_FINISHED(409, "The game has ended", "The game is over. Start another with POST /v1/games."),
    NOTHING_TO_UNDO(409, "There are not that many moves to undo", "steps may not be more than the game's moveCount."),
    SEED_STILL_SECRET(
            409,
            "The seed is still secret",
            "A replay holds the seed. Ask again when the game shows it: once it has ended, or 10 seconds after its round closes."),
    ROUND_NOT_OPEN(
            409, "The round is not open", "The contest takes no games now. Its round says when it opens or closed."),
    NO_ATTEMPTS_LEFT(
            409,
            "No attempt is left",
            "This key has used its attempts in this round. Erasing its games gives none back."),
    CONTEST_FULL(409, "The round is full", "This round has as many players as the contest allows."),
    IN_CONTEST(
            409,
            "A contest's game cannot be deleted",
            "A contest's game stays as long as its contest. Resign it, or erase all of the key's data with DELETE /v1/me."),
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
            "The server has logged a fault. A write may or may not have happened: repeat it only with its requestId."),
    OVERLOADED(
            503, "The server is overloaded", "The server has no room for more. Nothing happened; try again shortly."),
    STORAGE_UNAVAILABLE(
            503,
            "Storage is unavailable",
            "The database did not answer. A write may or may not have happened: repeat it only with its requestId.");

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
