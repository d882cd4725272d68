package twenty48.api.request;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import twenty48.hint.Effort;
import twenty48.rules.Merge;
import twenty48.rules.Rules;

@Schema(description = "A position to find the best move in.")
public record HintRequest(
        @Schema(required = true, minItems = Rules.MIN_SIDE, maxItems = Rules.MAX_SIDE, description = Grids.DESCRIPTION)
        @Nullable
        List<List<Long>> grid,

        @Schema(nullable = true) @Nullable Merge merge,

        @Schema(
                nullable = true,
                minimum = "0",
                maximum = "100",
                description = "How many spawns in 100 are a 4. Default: 10.")
        @Nullable
        Integer fourPercent,

        @Schema(nullable = true) @Nullable Effort effort)
        implements PositionBody {
    public int toFourPercent() {
        return Input.fourPercent("fourPercent", fourPercent);
    }

    public Effort toEffort() {
        return requireNonNullElse(effort, Effort.DEFAULT);
    }
}
