package twenty48.api.request;

import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import twenty48.rules.Merge;
import twenty48.rules.Rules;

@Schema(description = "A position to try all four directions on.")
public record PreviewRequest(
        @Schema(required = true, minItems = Rules.MIN_SIDE, maxItems = Rules.MAX_SIDE, description = Grids.DESCRIPTION)
        @Nullable
        List<List<Long>> grid,

        @Schema(nullable = true) @Nullable Merge merge)
        implements PositionBody {}
