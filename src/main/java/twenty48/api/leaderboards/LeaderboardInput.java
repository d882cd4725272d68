package twenty48.api.leaderboards;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import twenty48.api.input.Input;
import twenty48.api.problem.InvalidInput;
import twenty48.game.Leaderboard;
import twenty48.rules.Rules;

/** Checks what names a leaderboard, or a part of one. */
public final class LeaderboardInput {
    private static final Pattern NAME = Pattern.compile("[a-z0-9-]{1,40}");
    private static final Pattern DATE = Pattern.compile("\\d{4}-\\d\\d-\\d\\d");

    private LeaderboardInput() {}

    public static Leaderboard table(String name, @Nullable String rows, @Nullable String columns) {
        return new Leaderboard(
                name("name", name),
                Input.parameter("rows", rows, Rules.MIN_SIDE, Rules.MAX_SIDE, Rules.DEFAULT.rows()),
                Input.parameter("columns", columns, Rules.MIN_SIDE, Rules.MAX_SIDE, Rules.DEFAULT.columns()));
    }

    public static String name(String field, String text) {
        String name = text.toLowerCase(Locale.ROOT);
        if (!NAME.matcher(name).matches()) {
            throw new InvalidInput(
                    field, "must have 1 to 40 characters, each a letter from a to z, a digit or a hyphen");
        }
        return name;
    }

    public static @Nullable Instant since(@Nullable String text) {
        if (text == null) {
            return null;
        }
        // An offset's plus sign arrives as a space unless the client escaped it.
        String instant = DATE.matcher(text).matches()
                ? text + "T00:00:00Z"
                : text.replaceFirst("^(.{10}) ", "$1T").replace(' ', '+');
        try {
            if (DATE.matcher(instant).lookingAt()) {
                return OffsetDateTime.parse(instant).toInstant();
            }
        } catch (DateTimeParseException e) {
            throw notAnInstant();
        }
        throw notAnInstant();
    }

    private static InvalidInput notAnInstant() {
        return new InvalidInput(
                "since", "must be a date such as 2026-01-31, or an instant such as 2026-01-31T12:00:00Z");
    }
}
