package twenty48.game;

import java.util.function.Function;

/** What a request to create something gets: the new thing, or the one that an earlier request made. */
public record Made<T>(T value, boolean isNew) {
    public <R> Made<R> map(Function<T, R> mapper) {
        return new Made<>(mapper.apply(value), isNew);
    }
}
