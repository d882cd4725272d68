package twenty48.api.positions;

import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import twenty48.rules.Board;
import twenty48.rules.Direction;
import twenty48.rules.Merge;
import twenty48.rules.Slide;
import twenty48.rules.TilePath;

@Schema(description = "What each direction would do to a position, before the spawn.")
public record Preview(
        List<Direction> legalMoves,

        @Schema(description = "True if no direction changes the grid.")
        boolean over,

        Outcome up,
        Outcome down,
        Outcome left,
        Outcome right) {

    @Schema(description = "The result of one slide, without a spawn.")
    @SuppressWarnings("ArrayRecordComponent") // Only ever serialized.
    public record Outcome(boolean moved, long points, long[][] grid, List<TilePath> slides) {
        static Outcome of(Board board, Direction direction, Merge merge) {
            Slide slide = board.slide(direction, merge);
            return new Outcome(slide.moved(), slide.points(), slide.board().tiles(), board.paths(direction, merge));
        }
    }

    public static Preview of(Board board, Merge merge) {
        return new Preview(
                board.legalMoves(),
                board.isStuck(),
                Outcome.of(board, Direction.UP, merge),
                Outcome.of(board, Direction.DOWN, merge),
                Outcome.of(board, Direction.LEFT, merge),
                Outcome.of(board, Direction.RIGHT, merge));
    }
}
