package twenty48.api.leaderboards;

import java.time.Instant;
import java.util.Locale;
import java.util.UUID;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import twenty48.api.input.Cursors;
import twenty48.api.input.Input;
import twenty48.game.Ranked;
import twenty48.identity.WatchId;
import twenty48.outcome.InvalidInput;
import twenty48.ranking.Leaderboard;
import twenty48.ranking.LeaderboardCursor;

/** Checks what names a leaderboard, or a part of one. */
public final class LeaderboardInput {
    private static final Pattern NAME = Pattern.compile("[a-z0-9-]{1,40}");

    private LeaderboardInput() {}

    public static String name(String field, String text) {
        String name = text.toLowerCase(Locale.ROOT);
        if (!NAME.matcher(name).matches()) {
            throw new InvalidInput(
                    field, "must have 1 to 40 characters, each a letter from a to z, a digit or a hyphen");
        }
        return name;
    }

    static @Nullable LeaderboardCursor cursor(Leaderboard table, @Nullable String text) {
        return Cursors.LEADERBOARD.read(
                listOf(table),
                text,
                place -> new LeaderboardCursor(
                        place.get(),
                        place.get(),
                        Instant.ofEpochMilli(place.get()),
                        new WatchId(new UUID(place.get(), place.get()))));
    }

    static String player(String text) {
        String name = Input.name(text);
        if (!Input.isText(name, Ranked.MAX_PLAYER_LENGTH)) {
            throw new InvalidInput(
                    "player",
                    "must be a name as the leaderboard shows it, of 1 to " + Ranked.MAX_PLAYER_LENGTH + " characters");
        }
        return name;
    }

    static String listOf(Leaderboard table) {
        return table.name() + " " + table.rows() + " " + table.columns();
    }
}
