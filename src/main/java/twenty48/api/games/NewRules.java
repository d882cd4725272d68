package twenty48.api.games;

import static java.util.Objects.requireNonNullElse;

import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.hibernate.validator.constraints.Range;
import org.jspecify.annotations.Nullable;
import twenty48.api.input.Input;
import twenty48.api.problem.InvalidInput;
import twenty48.game.Game;
import twenty48.rules.Board;
import twenty48.rules.Merge;
import twenty48.rules.Rules;

@Schema(description = "The rules to change from the classic game's.")
public record NewRules(
        @Schema(description = "Default: 4, or the grid's.") @Range(min = Rules.MIN_SIDE, max = Rules.MAX_SIDE) @Nullable
        Integer rows,

        @Schema(description = "Default: 4, or the grid's.") @Range(min = Rules.MIN_SIDE, max = Rules.MAX_SIDE) @Nullable
        Integer columns,

        @Schema(
                minimum = "" + Rules.MIN_TARGET,
                maximum = "" + Rules.MAX_GIVEN_TILE,
                description = "The tile that wins, a power of two. Default: 2048.")
        @WinningTile
        @Nullable
        Long target,

        @Schema(description = "How many spawns in 100 are a 4. Default: 10.") @Range(max = 100) @Nullable
        Integer fourPercent,

        @Schema(description = "Spawns before the first move, at most one a cell. Default: 2.")
        @Range(min = 1, max = Rules.MAX_SIDE * Rules.MAX_SIDE)
        @Nullable
        Integer startTiles,

        @Nullable Merge merge,

        @Schema(description = "The game is `over` once it has this many moves. Default: no limit.")
        @Range(min = 1, max = Game.MAX_MOVES)
        @Nullable
        Integer maxMoves) {

    public static final NewRules NONE = new NewRules(null, null, null, null, null, null, null);

    public Rules toRules(@Nullable Board grid) {
        Rules classic = Rules.DEFAULT;
        Rules rules = new Rules(
                grid == null ? requireNonNullElse(rows, classic.rows()) : side("rules.rows", rows, grid.rows()),
                grid == null
                        ? requireNonNullElse(columns, classic.columns())
                        : side("rules.columns", columns, grid.columns()),
                requireNonNullElse(target, classic.target()),
                requireNonNullElse(fourPercent, classic.fourPercent()),
                requireNonNullElse(startTiles, classic.startTiles()),
                requireNonNullElse(merge, classic.merge()),
                maxMoves);
        Input.within("rules.startTiles", rules.startTiles(), 1, rules.cellCount());
        return rules;
    }

    private static int side(String field, @Nullable Integer given, int ofGrid) {
        if (given != null && given != ofGrid) {
            throw new InvalidInput(field, "disagrees with the grid, which has " + ofGrid + "; leave it out");
        }
        return ofGrid;
    }
}
