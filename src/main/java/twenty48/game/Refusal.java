package twenty48.game;

import org.jspecify.annotations.Nullable;

/** Why a command was not carried out. Nothing has changed, and the message tells a client what to do. */
public final class Refusal extends RuntimeException {
    public enum Reason {
        GAME_NOT_FOUND,
        READ_ONLY,
        VERSION_CONFLICT,
        GAME_FINISHED,
        NOTHING_TO_UNDO,
        UNDO_NOT_ALLOWED,
        SEED_STILL_SECRET,
        MOVE_LIMIT_REACHED,
        OVERLOADED
    }

    private final Reason reason;
    private final @Nullable Game game;

    private Refusal(Reason reason, String message, @Nullable Game game) {
        // A refusal is an answer rather than a fault, so it is not worth a stack trace.
        super(message, null, false, false);
        this.reason = reason;
        this.game = game;
    }

    private Refusal(Reason reason, String message) {
        this(reason, message, null);
    }

    public static Refusal gameNotFound() {
        return new Refusal(
                Reason.GAME_NOT_FOUND,
                "No game has this ID. Use the id or watchId of a game from POST /v1/games that has not been deleted.");
    }

    public static Refusal readOnly() {
        return new Refusal(Reason.READ_ONLY, "A watch ID can only read. Use the game's id, which starts with g_.");
    }

    public static Refusal versionConflict(Game game, long expected) {
        return new Refusal(
                Reason.VERSION_CONFLICT,
                "The game is at version " + game.version() + ", not " + expected + ". Go on from the state in game.",
                game);
    }

    public static Refusal gameFinished(Status status) {
        String end = status == Status.RESIGNED ? "was resigned" : "is over";
        return new Refusal(Reason.GAME_FINISHED, "The game " + end + ". Start another with POST /v1/games.");
    }

    public static Refusal nothingToUndo(int moveCount) {
        return new Refusal(
                Reason.NOTHING_TO_UNDO,
                "The game's moveCount is " + moveCount + ", and steps may not be more than that.");
    }

    public static Refusal undoNotAllowed() {
        return new Refusal(
                Reason.UNDO_NOT_ALLOWED, "A ranked game has no undo. Start a game without ranked to use it.");
    }

    public static Refusal seedStillSecret() {
        return new Refusal(
                Reason.SEED_STILL_SECRET,
                "A ranked game's replay holds its seed. Ask again when the game is over or resigned.");
    }

    public static Refusal moveLimitReached() {
        return new Refusal(
                Reason.MOVE_LIMIT_REACHED,
                "A game holds at most " + Game.MAX_MOVES + " moves. To go on, start a game from its grid and score.");
    }

    /** Refuses work because the queue or pool for {@code what} is full. */
    public static Refusal overloaded(String what) {
        return new Refusal(
                Reason.OVERLOADED,
                "The server has no room for more " + what + ". Nothing happened; try again shortly.");
    }

    public Reason reason() {
        return reason;
    }

    /** The game as it is now, after a version conflict. */
    public @Nullable Game game() {
        return game;
    }
}
