package twenty48.api.request;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import twenty48.api.problem.Rejection;
import twenty48.game.Game;
import twenty48.game.Position;
import twenty48.play.Blueprint;
import twenty48.rules.Rules;
import twenty48.rules.Seed;

@Schema(description = "How to start a game. Every field is optional, and `null` means absent.")
public record NewGame(
        @Schema(
                implementation = String.class,
                nullable = true,
                minLength = 1,
                maxLength = Seed.MAX_LENGTH,
                description =
                        "Fixes every spawn. Used exactly as given; `42` and `\"42\"` are one seed. Default: random.")
        @Nullable
        Seed seed,

        @Schema(nullable = true) @Nullable NewRules rules,

        @Schema(
                nullable = true,
                minItems = Rules.MIN_SIDE,
                maxItems = Rules.MAX_SIDE,
                description = "A position to start from, with at least one tile. It sets the board's size.")
        @Nullable
        List<List<Long>> grid,

        @Schema(
                nullable = true,
                minimum = "0",
                maximum = "" + Position.MAX_GIVEN_SCORE,
                description = "The score that goes with `grid`.")
        @Nullable
        Long score,

        @Schema(
                nullable = true,
                description = "Moves to play at once, each of which must change the grid. " + Directions.LIST_FORMAT)
        @Nullable
        String moves,

        @Schema(nullable = true) @Nullable NewRanked ranked)
        implements Body {

    public Blueprint toBlueprint() {
        if (ranked != null) {
            NewRanked.refuseIf(seed != null, "seed");
            NewRanked.refuseIf(grid != null, "grid");
            NewRanked.refuseIf(moves != null, "moves");
        }
        if (seed != null) {
            Input.text("seed", seed.text(), Seed.MAX_LENGTH);
        }
        Position start = start();
        Rules checked = requireNonNullElse(rules, NewRules.NONE).toRules(start == null ? null : start.board());
        return new Blueprint(
                seed,
                checked,
                start,
                Directions.parseList(requireNonNullElse(moves, ""), Game.MAX_MOVES),
                ranked == null ? null : ranked.toRanked(checked));
    }

    private @Nullable Position start() {
        if (grid == null && score != null) {
            throw Rejection.invalid("score", "needs a grid to go with it");
        }
        return grid == null
                ? null
                : new Position(
                        Grids.toBoard(grid),
                        Input.within("score", requireNonNullElse(score, 0L), 0, Position.MAX_GIVEN_SCORE));
    }
}
