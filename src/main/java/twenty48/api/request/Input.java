package twenty48.api.request;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.EnumSet;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import twenty48.api.problem.Rejection;
import twenty48.api.problem.Words;
import twenty48.hint.Effort;
import twenty48.rules.Rules;

/** Checks of single values. Each takes the field's name, for the error. */
public final class Input {
    static final String NOT_AN_INTEGER = "must be an integer";

    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,100}(\\.\\d{1,100})?([eE][+-]?\\d{1,3})?");
    private static final BigInteger MAX_LONG = BigInteger.valueOf(Long.MAX_VALUE);

    private Input() {}

    public static @Nullable Long expectedVersion(@Nullable String parameter) {
        return parameter == null ? null : Long.valueOf(integer("expectedVersion", parameter, 0, Long.MAX_VALUE));
    }

    public static Effort effort(@Nullable String parameter) {
        return parameter == null
                ? Effort.DEFAULT
                : parseWord(Effort.class, parameter)
                        .orElseThrow(() -> Rejection.invalid("effort", notAWordOf(Effort.class)));
    }

    public static int parameter(String name, @Nullable String text, int min, int max, int absent) {
        return text == null ? absent : (int) integer(name, text, min, max);
    }

    /** Reads a query parameter by the same rules as an integer in a body. */
    private static long integer(String field, String text, long min, long max) {
        return within(field, parseInteger(text).orElseThrow(() -> Rejection.invalid(field, NOT_AN_INTEGER)), min, max);
    }

    /** Takes {@code 4}, {@code 4.0} and {@code 4e0} alike. Beyond 64 bits it saturates, for a range check to refuse. */
    static OptionalLong parseInteger(String text) {
        if (!NUMBER.matcher(text).matches()) {
            return OptionalLong.empty();
        }
        try {
            return OptionalLong.of(new BigDecimal(text)
                    .toBigIntegerExact()
                    .min(MAX_LONG)
                    .max(MAX_LONG.negate())
                    .longValue());
        } catch (ArithmeticException fraction) {
            return OptionalLong.empty();
        }
    }

    static long within(String field, long value, long min, long max) {
        if (value < min || value > max) {
            throw Rejection.invalid(
                    field, max == Long.MAX_VALUE ? "must be at least " + min : "must be from " + min + " to " + max);
        }
        return value;
    }

    static int within(String field, @Nullable Integer value, int min, int max, int absent) {
        return value == null ? absent : (int) within(field, value, min, max);
    }

    static int fourPercent(String field, @Nullable Integer value) {
        return within(field, value, 0, 100, Rules.DEFAULT.fourPercent());
    }

    static long tile(String field, long value, long min) {
        if (value < min || value > Rules.MAX_GIVEN_TILE || Long.bitCount(value) != 1) {
            throw Rejection.invalid(field, "must be a power of two from " + min + " to 2^40");
        }
        return value;
    }

    static <T> T required(String field, @Nullable T value) {
        if (value == null) {
            throw Rejection.invalid(field, "is required");
        }
        return value;
    }

    static String text(String field, String text, int maxLength) {
        int length = text.codePointCount(0, text.length());
        if (length < 1 || length > maxLength) {
            throw Rejection.invalid(field, "must have 1 to " + maxLength + " characters");
        }
        if (text.codePoints().anyMatch(c -> Character.isISOControl(c) || Character.getType(c) == Character.SURROGATE)) {
            throw Rejection.invalid(field, "must not contain control characters or lone surrogates");
        }
        return text;
    }

    static <E extends Enum<E>> Optional<E> parseWord(Class<E> type, String text) {
        return EnumSet.allOf(type).stream()
                .filter(constant -> Words.of(constant).equalsIgnoreCase(text))
                .findFirst();
    }

    static <E extends Enum<E>> String notAWordOf(Class<E> type) {
        return "must be one of " + EnumSet.allOf(type).stream().map(Words::of).collect(joining(", "));
    }
}
