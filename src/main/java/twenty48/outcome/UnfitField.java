package twenty48.outcome;

/** Refuses a field whose value does not fit what is stored. The fault completes a sentence that starts with its name. */
public final class UnfitField extends Refusal {
    private final String field;
    private final String fault;

    public UnfitField(String field, String fault) {
        super(Reason.INVALID_REQUEST, field + " " + fault + ".");
        this.field = field;
        this.fault = fault;
    }

    public String field() {
        return field;
    }

    public String fault() {
        return fault;
    }
}
