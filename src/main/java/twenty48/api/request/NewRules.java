package twenty48.api.request;

import static java.util.Objects.requireNonNullElse;

import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import twenty48.api.problem.Rejection;
import twenty48.rules.Board;
import twenty48.rules.Merge;
import twenty48.rules.Rules;

@Schema(description = "The rules to change from the classic game's.")
public record NewRules(
        @Schema(nullable = true, minimum = "2", maximum = "16", description = "Default: 4, or the grid's.") @Nullable
        Integer rows,

        @Schema(nullable = true, minimum = "2", maximum = "16", description = "Default: 4, or the grid's.") @Nullable
        Integer columns,

        @Schema(
                nullable = true,
                minimum = "8",
                maximum = "" + Rules.MAX_GIVEN_TILE,
                description = "The tile that wins, a power of two. Default: 2048.")
        @Nullable
        Long target,

        @Schema(
                nullable = true,
                minimum = "0",
                maximum = "100",
                description = "How many spawns in 100 are a 4. Default: 10.")
        @Nullable
        Integer fourPercent,

        @Schema(
                nullable = true,
                minimum = "1",
                maximum = "256",
                description = "Spawns before the first move, at most one a cell. Default: 2.")
        @Nullable
        Integer startTiles,

        @Schema(nullable = true) @Nullable Merge merge) {
    static final NewRules NONE = new NewRules(null, null, null, null, null, null);

    Rules toRules(@Nullable Board grid) {
        Rules classic = Rules.DEFAULT;
        int rowCount = side("rules.rows", rows, grid == null ? null : grid.rows(), classic.rows());
        int columnCount = side("rules.columns", columns, grid == null ? null : grid.columns(), classic.columns());
        return new Rules(
                rowCount,
                columnCount,
                target == null ? classic.target() : Input.tile("rules.target", target, Rules.MIN_TARGET),
                Input.fourPercent("rules.fourPercent", fourPercent),
                Input.within("rules.startTiles", startTiles, 1, rowCount * columnCount, classic.startTiles()),
                requireNonNullElse(merge, classic.merge()));
    }

    private static int side(String field, @Nullable Integer given, @Nullable Integer ofGrid, int classic) {
        int side = Input.within(field, given, Rules.MIN_SIDE, Rules.MAX_SIDE, requireNonNullElse(ofGrid, classic));
        if (ofGrid != null && side != ofGrid) {
            throw Rejection.invalid(field, "disagrees with the grid, which has " + ofGrid + "; leave it out");
        }
        return side;
    }
}
