package twenty48.api.problem;

import org.jspecify.annotations.Nullable;
import twenty48.game.IllegalMove;
import twenty48.game.PlayId;

/** A request that is turned away before it reaches a game. */
public final class Rejection extends RuntimeException {
    private static final int QUOTED_LENGTH = 60;

    private final ProblemType type;
    private final @Nullable String field;
    private final String reason;

    /** Blames one field or parameter. The reason completes a sentence that starts with the field's name. */
    public Rejection(ProblemType type, @Nullable String field, String reason) {
        super(field == null ? reason : field + " " + reason + ".", null, false, false);
        this.type = type;
        this.field = field;
        this.reason = reason;
    }

    public Rejection(ProblemType type, String detail) {
        this(type, null, detail);
    }

    public static Rejection invalid(String field, String reason) {
        return new Rejection(ProblemType.INVALID_REQUEST, field, reason);
    }

    public static Rejection of(IllegalMove move) {
        Rejection rejection = new Rejection(ProblemType.ILLEGAL_MOVE, "moves", move.reason());
        return move.item() == null ? rejection : rejection.within("items[" + move.item() + "]");
    }

    /** The same fault, as a part of the given field. An empty name stands for that field itself. */
    public Rejection within(String parent) {
        return new Rejection(type, field == null || field.isEmpty() ? parent : parent + "." + field, reason);
    }

    /** Explains a failure of which nothing is known but its status, such as the framework's own. */
    public static Rejection forStatus(int status) {
        String uncertain = " A write may or may not have happened: a retry with expectedVersion is safe.";
        return switch (status) {
            case 404 ->
                new Rejection(ProblemType.NOT_FOUND, "No route has this path. The routes are listed at /q/swagger-ui.");
            case 405 ->
                new Rejection(
                        ProblemType.METHOD_NOT_ALLOWED,
                        "This path takes another method: POST to create or move, GET to read. See /q/swagger-ui.");
            case 406 ->
                new Rejection(
                        ProblemType.NOT_ACCEPTABLE,
                        "The Accept header rules out this route's media type. Leave the header out.");
            case 413 -> new Rejection(ProblemType.BODY_TOO_LARGE, "A body may have at most 4 MiB. Split the request.");
            case 429 ->
                new Rejection(
                        ProblemType.RATE_LIMITED,
                        "This address sends more requests a second than the server allows. Nothing happened; slow down.");
            case 500 -> new Rejection(ProblemType.INTERNAL_ERROR, "The server has logged a fault." + uncertain);
            case 503 -> new Rejection(ProblemType.STORAGE_UNAVAILABLE, "The database did not answer." + uncertain);
            default -> invalid("request", "has a path or header that cannot be read");
        };
    }

    /** Makes a client's text fit to repeat in an error: short, printable and without play IDs. */
    public static String quote(String text) {
        String redacted = PlayId.redact(text);
        String cut = redacted.length() > QUOTED_LENGTH ? redacted.substring(0, QUOTED_LENGTH) + "…" : redacted;
        return cut.replaceAll("[\\p{Cc}\\p{Cs}]", "?");
    }

    public ProblemType type() {
        return type;
    }

    public @Nullable String field() {
        return field;
    }

    public String reason() {
        return reason;
    }
}
