package twenty48.api.history;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import twenty48.game.Setup;
import twenty48.game.Transcript;
import twenty48.outcome.Reason;
import twenty48.outcome.Refusal;
import twenty48.rules.Rules;

@Schema(description = "A whole game. Post it unchanged to `/v1/games`, on any server, for a copy.")
@SuppressWarnings("ArrayRecordComponent") // Only ever serialized.
public record Replay(
        String seed,
        @Schema(ref = "Rules") PortableRules rules,

        @Schema(description = "The position that the game began from, if it was given one.")
        long @Nullable [][] grid,

        @Schema(description = "The score that goes with `grid`.") @Nullable
        Long score,

        @Schema(description = "Every move, as the letters U, D, L and R.")
        String moves) {

    /** Leaves out a {@code maxMoves} that is null, as a format-1 server refuses any field that it does not know. */
    public record PortableRules(
            @JsonUnwrapped @JsonIgnoreProperties("maxMoves") Rules others,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Integer maxMoves) {}

    public static Replay of(Transcript whole) {
        Setup setup = whole.game().setup();
        return new Replay(
                whole.game()
                        .publicSeed()
                        .orElseThrow(() -> new Refusal(Reason.SEED_STILL_SECRET))
                        .text(),
                new PortableRules(setup.rules(), setup.rules().maxMoves()),
                setup.givenStart() ? whole.start().board().tiles() : null,
                setup.givenStart() ? whole.start().score() : null,
                whole.letters());
    }
}
