package twenty48.outcome;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Some items in a row, and where the next page begins if there is one. */
public record Page<T, C>(List<T> items, @Nullable C next) {
    public static final int MAX_SIZE = 100;

    /** Takes the rows of a query that asked for one more than the limit, which tells whether a page follows. */
    public static <T, C> Page<T, C> of(List<T> rows, int limit, Function<T, C> placeOf) {
        return rows.size() > limit
                ? new Page<>(rows.subList(0, limit), placeOf.apply(rows.get(limit - 1)))
                : new Page<>(rows, null);
    }

    public <R> Page<R, C> mapAll(Function<List<T>, List<R>> mapper) {
        return new Page<>(mapper.apply(items), next);
    }
}
