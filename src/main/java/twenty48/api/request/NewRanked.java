package twenty48.api.request;

import static java.util.Objects.requireNonNullElse;

import java.text.Normalizer;
import java.util.regex.Pattern;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import twenty48.api.problem.Rejection;
import twenty48.game.Ranked;
import twenty48.rules.Rules;

@Schema(
        description =
                "Makes the game ranked: the server picks a secret seed, undo is off, and the result enters a leaderboard. Beside it only `rules.rows` and `rules.columns` may be changed, up to 5.")
public record NewRanked(
        @Schema(
                required = true,
                minLength = 1,
                description = "A label of up to 40 characters. Anyone may use any name.")
        @Nullable
        String player,

        @Schema(nullable = true, description = "Up to 40 letters, digits and hyphens. Default: `global`.") @Nullable
        String leaderboard) {
    private static final Pattern BIDI_OVERRIDE = Pattern.compile("[\\u202A-\\u202E\\u2066-\\u2069]");

    /** No name of the allowed length has a longer decomposed form, and normalizing long text is slow. */
    private static final int MAX_RAW_LENGTH = 400;

    Ranked toRanked(Rules rules) {
        Rules classic = Rules.DEFAULT;
        Input.within("rules.rows", rules.rows(), Rules.MIN_SIDE, Ranked.MAX_SIDE);
        Input.within("rules.columns", rules.columns(), Rules.MIN_SIDE, Ranked.MAX_SIDE);
        refuseIf(rules.target() != classic.target(), "rules.target");
        refuseIf(rules.fourPercent() != classic.fourPercent(), "rules.fourPercent");
        refuseIf(rules.startTiles() != classic.startTiles(), "rules.startTiles");
        refuseIf(rules.merge() != classic.merge(), "rules.merge");
        return new Ranked(
                name(), LeaderboardInput.name("ranked.leaderboard", requireNonNullElse(leaderboard, "global")));
    }

    static void refuseIf(boolean chosen, String field) {
        if (chosen) {
            throw Rejection.invalid(field, "cannot be chosen in a ranked game; leave it out");
        }
    }

    private String name() {
        String field = "ranked.player";
        String trimmed = Input.required(field, player).strip();
        String name = trimmed.length() > MAX_RAW_LENGTH ? trimmed : Normalizer.normalize(trimmed, Normalizer.Form.NFC);
        if (BIDI_OVERRIDE.matcher(name).find()) {
            throw Rejection.invalid(field, "must not contain characters that override the direction of text");
        }
        return Input.text(field, name, Ranked.MAX_PLAYER_LENGTH);
    }
}
