package twenty48.api.request;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import twenty48.api.problem.Rejection;

/** Checks the list in a batch request. */
final class Batch {
    static final int MAX_ITEMS = 1_000;

    private Batch() {}

    /** Converts each item, and puts its place in front of any field that it is refused for. */
    static <T, R> List<R> convert(String field, @Nullable List<T> given, Function<T, R> converter) {
        List<T> items = Input.required(field, given);
        if (items.size() > MAX_ITEMS) {
            throw Rejection.invalid(field, "must have at most " + MAX_ITEMS + " items");
        }
        List<R> converted = new ArrayList<>(items.size());
        for (T item : items) {
            try {
                converted.add(converter.apply(Input.required("", item)));
            } catch (Rejection rejection) {
                throw rejection.within(field + "[" + converted.size() + "]");
            }
        }
        return converted;
    }

    static void limitMoves(IntStream moveCounts, int max) {
        if (moveCounts.sum() > max) {
            throw Rejection.invalid("items", "must have at most " + max + " moves in all; split the batch");
        }
    }
}
