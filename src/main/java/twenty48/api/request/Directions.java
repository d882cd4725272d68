package twenty48.api.request;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import twenty48.api.problem.ProblemType;
import twenty48.api.problem.Rejection;
import twenty48.api.problem.Words;
import twenty48.rules.Direction;

/** Reads directions as people and browsers spell them. */
public final class Directions {
    private static final Map<String, Direction> SPELLINGS = new HashMap<>();

    static {
        for (Direction direction : Direction.ALL) {
            String word = Words.of(direction);
            List.of(word, word.substring(0, 1), "arrow" + word).forEach(spelling -> SPELLINGS.put(spelling, direction));
        }
    }

    private Directions() {}

    public static Direction parse(String text) {
        Direction direction = SPELLINGS.get(text.toLowerCase(Locale.ROOT));
        if (direction == null) {
            throw unknown("direction", "is", text);
        }
        return direction;
    }

    private static Rejection unknown(String field, String verb, String text) {
        return new Rejection(
                ProblemType.UNKNOWN_DIRECTION,
                field,
                verb + " \"" + Rejection.quote(text)
                        + "\"; use up, down, left or right, their first letters, or ArrowUp and so on");
    }
}
