package twenty48.api.problem;

import twenty48.game.IllegalMove;
import twenty48.identity.PlayId;
import twenty48.outcome.Reason;

/** A request that is wrong in itself, whatever is stored. It blames one field, parameter or header. */
public final class InvalidInput extends RuntimeException {
    private static final int QUOTED_LENGTH = 60;

    private final Reason reason;
    private final String field;
    private final String fault;

    /** The fault completes a sentence that starts with the field's name. */
    public InvalidInput(Reason reason, String field, String fault) {
        super(field + " " + fault + ".", null, false, false);
        this.reason = reason;
        this.field = field;
        this.fault = fault;
    }

    public InvalidInput(String field, String fault) {
        this(Reason.INVALID_REQUEST, field, fault);
    }

    public static InvalidInput of(IllegalMove move) {
        InvalidInput invalid = new InvalidInput(Reason.ILLEGAL_MOVE, move.field(), move.reason());
        return move.item() == null ? invalid : invalid.within("items[" + move.item() + "]");
    }

    /** The same fault, as a part of the given field. An empty name stands for that field itself. */
    public InvalidInput within(String parent) {
        return new InvalidInput(reason, field.isEmpty() ? parent : parent + "." + field, fault);
    }

    /** Makes a client's text fit to repeat in an error: short, printable and without play IDs. */
    public static String quote(String text) {
        String redacted = PlayId.redact(text);
        String cut = redacted.length() > QUOTED_LENGTH ? redacted.substring(0, QUOTED_LENGTH) + "…" : redacted;
        return cut.replaceAll("[\\p{Cc}\\p{Cs}]", "?");
    }

    public Reason reason() {
        return reason;
    }

    public String field() {
        return field;
    }

    public String fault() {
        return fault;
    }
}
