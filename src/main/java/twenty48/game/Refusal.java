package twenty48.game;

import org.jspecify.annotations.Nullable;

/** Why a well-formed command was not carried out. Nothing has changed, and the message tells a client what to do. */
public final class Refusal extends RuntimeException {
    private final Reason reason;
    private final @Nullable Game game;
    private long retryAfterSeconds = 1;

    public Refusal(Reason reason) {
        this(reason, reason.advice());
    }

    public Refusal(Reason reason, String message) {
        this(reason, message, null);
    }

    public Refusal(Reason reason, String message, @Nullable Game game) {
        // A refusal is an answer rather than a fault, so it is not worth a stack trace.
        super(message, null, false, false);
        this.reason = reason;
        this.game = game;
    }

    public static Refusal gameNotFound() {
        return new Refusal(Reason.GAME_NOT_FOUND);
    }

    public static Refusal versionConflict(Game game, long expected) {
        return new Refusal(
                Reason.VERSION_CONFLICT,
                "The game is at version " + game.version() + ", not " + expected + ". Go on from the state in game.",
                game);
    }

    public static Refusal alreadyApplied(Game game) {
        return new Refusal(Reason.ALREADY_APPLIED, Reason.ALREADY_APPLIED.advice(), game);
    }

    static Refusal gameFinished(Status status) {
        String end = status == Status.RESIGNED ? "was resigned" : "is over";
        return new Refusal(Reason.GAME_FINISHED, "The game " + end + ". Start another with POST /v1/games.");
    }

    /** Refuses work because the queue or pool for {@code what} is full. */
    public static Refusal overloaded(String what) {
        return new Refusal(
                Reason.OVERLOADED,
                "The server has no room for more " + what + ". Nothing happened; try again shortly.");
    }

    /** Refuses a client until it has paid for the work that it has had done. */
    public static Refusal inDebt(long seconds) {
        Refusal refusal = new Refusal(
                Reason.RATE_LIMITED,
                "This address has asked for more work than the server allows. Nothing happened; try again in " + seconds
                        + " s.");
        refusal.retryAfterSeconds = seconds;
        return refusal;
    }

    /** When to try again, if the reason is temporary. */
    public long retryAfterSeconds() {
        return retryAfterSeconds;
    }

    public Reason reason() {
        return reason;
    }

    /** The game as it is now, if the client needs it to go on. */
    public @Nullable Game game() {
        return game;
    }
}
